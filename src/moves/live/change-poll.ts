import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { Settings } from '../../platform/settings/settings';
import { Wakeups } from '../../platform/wakeups/wakeups';
import { GAME_PREFIX, PLAYER_PREFIX } from '../../platform/wakeups/topics';

const POLL_INTERVAL_MS = 2000;

/** For each watched game and player, a version: a text that changes whenever they do, or the game is removed. */
const VERSIONS = `
  SELECT $1 || id AS topic, coalesce(seq || (state ->> 'updatedAt'), 'removed') AS version
  FROM unnest($2::uuid[]) AS watched (id) LEFT JOIN games USING (id)
  UNION ALL
  SELECT $3 || watched.id, concat(
    (SELECT sum(hashtext(concat(g.id, g.seq))) FROM memberships m JOIN games g ON g.id = m.game_id
     WHERE m.player_id = watched.id AND m.status IN ('waiting', 'active')),
    (SELECT max(ended_at) FROM memberships WHERE player_id = watched.id))
  FROM unnest($4::uuid[]) AS watched (id)`;

/** A NOTIFY from another instance can be lost. So every two seconds, one statement checks all that is being watched. */
@Injectable()
export class ChangePoll implements OnApplicationBootstrap {
  private versions = new Map<string, string>();

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.databaseUrl)
      this.periodic.repeat('Polling for changes', POLL_INTERVAL_MS, () => this.poll());
  }

  private async poll(): Promise<void> {
    const [games, players] = [GAME_PREFIX, PLAYER_PREFIX].map((prefix) => this.wakeups.watchedIds(prefix));
    if (games.length + players.length === 0) return this.versions.clear();
    const rows = await this.source.query<{ topic: string; version: string }[]>(VERSIONS, [
      GAME_PREFIX,
      games,
      PLAYER_PREFIX,
      players,
    ]);
    this.wakeups.wakeLocal(
      rows.filter(({ topic, version }) => this.versions.get(topic) !== version).map((row) => row.topic),
    );
    this.versions = new Map(rows.map(({ topic, version }) => [topic, version]));
  }
}
