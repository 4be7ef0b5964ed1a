import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { GamePresenter } from '../games/game-presenter';
import type { GameView } from '../games/games.schemas';
import { abortByRules } from '../games/leaving';
import { GameWriter } from '../games/writing/game-writer';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { invalidField, Problem } from '../platform/errors/problem';
import type { Requester } from '../platform/scheduling/requester';
import type { NewToken, NewTokenDto } from '../players/auth/tokens.dto';
import { TokensService } from '../players/auth/tokens.service';
import type { Caller } from '../players/caller';
import { Identities } from '../players/identities';
import { requirePlayerPermission } from '../players/permissions';
import { DEFAULT_NAME } from '../players/players.dto';
import { lockNamed, PlayersRepository, updatePlayer } from '../players/players.repository';
import type { IdentityDto, PlayerChangesDto } from './admin.dto';
import { ErasureService } from './removal/erasure.service';

@Injectable()
export class AdminService {
  constructor(
    private readonly source: DataSource,
    private readonly identities: Identities,
    private readonly players: PlayersRepository,
    private readonly erasures: ErasureService,
    private readonly tokens: TokensService,
    private readonly writer: GameWriter,
    private readonly presenter: GamePresenter,
  ) {}

  async putIdentity(
    externalId: string,
    { name, playerId, isBot }: IdentityDto,
  ): Promise<{ id: string; isNew: boolean }> {
    const guest = playerId ? await this.players.findNamed(playerId) : undefined;
    if (playerId && !guest?.name) throw invalidField('playerId', 'names no player, or a deleted one');
    const identity = { externalId, name: name ?? DEFAULT_NAME, guestId: guest?.id };
    return this.identities.withPlayer(identity, async (transaction, player, isNew) => {
      requirePlayerPermission('player.setIsBot', player.isBot, isBot);
      const renames = !player.nameLocked && name !== player.name;
      await updatePlayer(transaction, player.id, { isBot, ...(renames && { name }) });
      return { id: player.id, isNew };
    });
  }

  async playerIdOf(externalId: string): Promise<string> {
    const player = await this.identities.find(externalId);
    if (!player) throw new Problem('not-found', 'no player has that external id');
    return player.id;
  }

  issueToken(id: string, terms: NewTokenDto): Promise<NewToken> {
    return this.tokens.createAsOperator(id, terms);
  }

  changePlayer(id: string, changes: PlayerChangesDto, requester: Requester): Promise<void> {
    const store = async (transaction: EntityManager): Promise<void> => {
      requirePlayerPermission('player.setIsBot', (await lockNamed(transaction, id)).isBot, changes.isBot);
      await updatePlayer(transaction, id, changes);
    };
    return changes.banned ? this.erasures.ban(id, requester, store) : this.source.transaction(store);
  }

  async abortGame(id: string, caller: Caller, key: RetryKey | undefined): Promise<GameView> {
    const { game } = await this.writer.update(id, { caller }, abortByRules, { key });
    return this.presenter.game(game, caller);
  }
}
