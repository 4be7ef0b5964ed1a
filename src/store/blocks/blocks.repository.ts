import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CreationPlace } from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import { awaitSeatings } from '../players/await-seatings';
import { BlockEntity } from './block.entity';

export type BlockRow = CreationPlace & { name: string | null };

const NEWEST = `
  SELECT p.id, p.name, b.created_at AS "createdAt" FROM blocks b JOIN players p ON p.id = b.blocked_id
  WHERE b.player_id = $1 AND ($2::timestamptz IS NULL OR (b.created_at, b.blocked_id) < ($2, $3::uuid))
  ORDER BY b.created_at DESC, b.blocked_id DESC LIMIT $4`;

@Injectable()
export class BlocksRepository {
  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Once this returns, every invitation that got past the block is stored, and so can be found and declined. */
  async add(playerId: string, blockedId: string): Promise<void> {
    const block = { playerId, blockedId, createdAt: this.clock.date() };
    await this.source.createQueryBuilder().insert().into(BlockEntity).values(block).orIgnore().execute();
    await awaitSeatings(this.source.manager, playerId);
  }

  async remove(playerId: string, blockedId: string): Promise<void> {
    await this.source.manager.delete(BlockEntity, { playerId, blockedId });
  }

  listNewest(playerId: string, before: CreationPlace | undefined, count: number): Promise<BlockRow[]> {
    return this.source.query(NEWEST, [playerId, before?.createdAt, before?.id, count]);
  }
}
