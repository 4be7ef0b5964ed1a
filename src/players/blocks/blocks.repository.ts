import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, Not } from 'typeorm';
import type { CreationCursor } from '../../platform/http/page';
import { Clock } from '../../platform/clock';
import type { Someone } from '../caller';
import { BlockEntity } from './block.entity';

export type BlockRow = CreationCursor & Someone;

const NEWEST = `
  SELECT p.id, p.name, p.is_bot AS "isBot", b.created_at AS "createdAt"
  FROM blocks b JOIN players p ON p.id = b.blocked_id
  WHERE b.player_id = $1 AND ($2::timestamptz IS NULL OR (b.created_at, b.blocked_id) < ($2, $3::uuid))
  ORDER BY b.created_at DESC, b.blocked_id DESC LIMIT $4`;

@Injectable()
export class BlocksRepository {
  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
  ) {}

  async add(playerId: string, blockedId: string, transaction: EntityManager): Promise<void> {
    const block = { playerId, blockedId, createdAt: this.clock.date() };
    await transaction.createQueryBuilder().insert().into(BlockEntity).values(block).orIgnore().execute();
  }

  has(playerId: string, blockedId: string): Promise<boolean> {
    return this.source.manager.existsBy(BlockEntity, { playerId, blockedId });
  }

  countOthers(playerId: string, blockedId: string, transaction: EntityManager): Promise<number> {
    return transaction.countBy(BlockEntity, { playerId, blockedId: Not(blockedId) });
  }

  async remove(playerId: string, blockedId: string): Promise<void> {
    await this.source.manager.delete(BlockEntity, { playerId, blockedId });
  }

  listNewest(playerId: string, before: CreationCursor | undefined, count: number): Promise<BlockRow[]> {
    return this.source.query(NEWEST, [playerId, before?.createdAt, before?.id, count]);
  }
}
