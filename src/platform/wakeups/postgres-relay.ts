import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import type { Client } from 'pg';
import { DataSource } from 'typeorm';
import { ServerClient } from '../database/server-client';
import { findEndpoint, reportIgnored } from '../database/server-pool';
import { PeriodicTasks } from '../jobs/periodic-tasks';
import { LOGGER, type Logger } from '../logger';
import { Settings } from '../settings/settings';
import { Wakeups } from './wakeups';

const CHANNEL = 'taba';
/** A notification holds 8,000 bytes, and a topic with its hint takes 75. */
const TOPICS_PER_NOTIFICATION = 100;
const NOTIFY_GAP_MS = 40;
const LISTENER_CHECK_MS = 2000;

/**
 * Carries wake-ups between instances with Postgres's LISTEN and NOTIFY. They are sent in batches, after the
 * commit. A NOTIFY inside the write's own transaction would make all such commits queue on one global lock.
 */
@Injectable()
export class PostgresRelay implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly instance = randomUUID();
  private readonly unsent = new Set<string>();
  private isSending = false;
  private listener?: Client;

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly wakeups: Wakeups,
    private readonly periodic: PeriodicTasks,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    const { databaseUrl, databaseListenUrl = '' } = this.settings;
    if (!databaseUrl) return;
    if (databaseListenUrl !== databaseUrl)
      reportIgnored(databaseListenUrl, (notice) => this.logger.info(notice));
    this.wakeups.relay = (topics) => {
      for (const topic of topics) this.unsent.add(topic);
      if (!this.isSending) void this.send();
    };
    this.periodic.repeat('Listening for other instances', LISTENER_CHECK_MS, () => this.keepListening());
  }

  onApplicationShutdown(): void {
    this.disconnect();
  }

  private async send(): Promise<void> {
    this.isSending = true;
    while (this.unsent.size > 0) {
      const topics = [...this.unsent];
      this.unsent.clear();
      const payloads: string[] = [];
      while (topics.length > 0)
        payloads.push([this.instance, ...topics.splice(0, TOPICS_PER_NOTIFICATION)].join(' '));
      // If this fails, the other instances' poll finds the change.
      await this.source
        .query('SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload', [CHANNEL, payloads])
        .catch(() => {});
      await sleep(NOTIFY_GAP_MS);
    }
    this.isSending = false;
  }

  /** Repeating LISTEN changes nothing, and shows whether the connection has gone silent. */
  private async keepListening(): Promise<void> {
    try {
      await (this.listener ?? (await this.connect())).query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  private async connect(): Promise<Client> {
    const { databaseListenUrl = '', databaseTimeoutMs } = this.settings;
    this.listener = new ServerClient({
      application_name: 'taba-listener',
      ...(await findEndpoint(databaseListenUrl, databaseTimeoutMs, (notice) => this.logger.warn(notice))),
      connectionTimeoutMillis: databaseTimeoutMs,
      query_timeout: databaseTimeoutMs,
    });
    this.listener.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split(' ');
      if (sender !== this.instance) this.wakeups.wakeLocal(topics);
    });
    return this.listener.connect();
  }

  private disconnect(): void {
    this.listener?.connection.stream.destroy();
    this.listener = undefined;
  }
}
