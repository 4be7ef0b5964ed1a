import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { GamePresenter } from '../../games/game-presenter';
import { GameReader } from '../../games/game-reader';
import { noSuchGame, type Viewer } from '../../games/permissions';
import type { RetryKey } from '../../games/writing/idempotency-key.entity';
import { Clock } from '../../platform/clock';
import { invalidField, invalidParameter, Problem } from '../../platform/errors/problem';
import { UUID_SOURCE } from '../../platform/schema/shorthands';
import { isSameSecret } from '../../platform/text/secrets';
import { OPERATOR } from '../../players/caller';
import { Languages } from '../../rulesets/languages/languages';
import { Scene } from '../boards/scene';
import type { CreatePictureLinkDto } from './picture-links.dto';
import { PictureLinksRepository } from './picture-links.repository';

// A picture link's id says what it shows and until when, and ends with a signature of that:
//
//   GAME_ID.AT.LANG.EXPIRY.SIGNATURE
//
// The signature is made with a secret in the game's row. So every instance can check it, and it dies with the game.

export const LINK_ID = new RegExp(`^${UUID_SOURCE}\\.\\d+\\.[\\w-]+\\.\\d+\\.[0-9a-f]{32}$`);

export interface Link {
  gameId: string;
  at: number;
  lang: string;
  /** In milliseconds since 1970. */
  expiry: number;
}

export interface SignedLink extends Link {
  id: string;
}

function signedId({ gameId, at, lang, expiry }: Link, secret: string): string {
  const claim = [gameId, at, lang, expiry].join('.');
  // In hex, because Markdown in a chat message takes underscores for emphasis.
  return `${claim}.${createHmac('sha256', secret).update(claim).digest('hex').slice(0, 32)}`;
}

/** What an id claims. Its signature is not checked yet. */
export function claimedBy(id: string): SignedLink {
  if (!LINK_ID.test(id))
    throw invalidParameter('id', 'is not that of a picture link: it may have been cut short');
  const [gameId, at, lang, expiry] = id.split('.');
  return { id, gameId, at: Number(at), lang, expiry: Number(expiry) };
}

/** What "now" meant for a request: the time, and how far the game was. */
interface Moment {
  lastSeq: number;
  createdAt: Date;
}

/** One answer for a wrong link and a removed game, so that nobody learns of a private one. */
const noSuchLink = (): Problem =>
  new Problem('not-found', 'that picture link has been altered, or its game has been removed');

@Injectable()
export class PictureLinksService {
  constructor(
    private readonly source: DataSource,
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly links: PictureLinksRepository,
    private readonly languages: Languages,
    private readonly clock: Clock,
  ) {}

  async create(
    gameId: string,
    viewer: Viewer,
    { at, lang, expiresInSeconds }: CreatePictureLinkDto,
    key?: RetryKey,
  ): Promise<SignedLink> {
    const language = this.languages.find(lang, invalidField);
    const { seq } = (await this.reader.find(gameId, viewer)).state;
    if (at !== undefined && at > seq) throw invalidField('at', `must be from 0 to ${seq}, the game's seq`);

    const { secret, lastSeq, createdAt } = await this.source.transaction(async (transaction) => {
      const secret = await this.links.findOrCreateSecret(transaction, gameId);
      if (!secret) throw new Problem(...noSuchGame(gameId));
      return { ...(await this.firstMoment(transaction, gameId, seq, key)), secret };
    });
    const expiry = createdAt.getTime() + expiresInSeconds * 1000;
    const link = { gameId, at: at ?? lastSeq, lang: language.id, expiry };
    return { ...link, id: signedId(link, secret) };
  }

  /** What a link shows, if it is genuine and still works. */
  async open(link: SignedLink): Promise<Scene> {
    const { id, gameId, at, lang, expiry } = link;
    const secret = await this.links.findSecret(gameId);
    if (!secret || !isSameSecret(id, signedId(link, secret))) throw noSuchLink();
    if (expiry <= this.clock.now())
      throw new Problem('not-found', `that picture link expired at ${new Date(expiry).toISOString()}`);
    // The signature is the permission, so the game is read as by someone who sees all games.
    const game = await this.reader.findIfVisible(gameId, { caller: OPERATOR });
    if (!game) throw noSuchLink();
    const view = await this.presenter.game(await this.reader.at(game, at), undefined);
    return new Scene(view, this.languages.find(lang));
  }

  /** A retry gets the moment of its first attempt, and so the same link. Its key's range of entries is empty. */
  private async firstMoment(
    transaction: EntityManager,
    gameId: string,
    seq: number,
    key?: RetryKey,
  ): Promise<Moment> {
    const now = { lastSeq: seq, createdAt: this.clock.date() };
    if (!key) return now;
    const first = await this.links.firstUseOf(transaction, { ...key, ...now, gameId, afterSeq: seq });
    if (first.fingerprint === key.fingerprint) return first;
    throw new Problem(
      'idempotency-key-reused',
      'that Idempotency-Key was used with another path, query or body: use a new key for each new request',
    );
  }
}
