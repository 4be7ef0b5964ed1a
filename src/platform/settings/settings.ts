import { resolve } from 'node:path';
import express from 'express';
import { UserError } from '../errors/user-error';
import { isWebUrl } from '../text/web-url';
import { readPostgresUrl } from './postgres-url';

export type Environment = Record<string, string | undefined>;

const read = (env: Environment, name: string): string | undefined => env[name]?.trim() || undefined;

function invalid(name: string, expected: string, given: string): never {
  throw new UserError(`${name} must be ${expected}, not ${JSON.stringify(given)}`);
}

function wholeNumber(env: Environment, name: string, fallback: number, min: number, max: number): number {
  const given = read(env, name);
  if (given === undefined) return fallback;
  const value = Number(given);
  return /^\d+$/.test(given) && value >= min && value <= max
    ? value
    : invalid(name, `a whole number from ${min} to ${max}`, given);
}

function choice(env: Environment, name: string, fallback: string, choices: string[]): string {
  const given = read(env, name)?.toLowerCase() ?? fallback;
  return choices.includes(given) ? given : invalid(name, `one of ${choices.join(', ')}`, given);
}

const flag = (env: Environment, name: string, fallback: boolean): boolean =>
  choice(env, name, String(fallback), ['true', 'false']) === 'true';

const list = (env: Environment, name: string): string[] =>
  read(env, name)
    ?.split(',')
    .map((part) => part.trim()) ?? [];

const MIN_KEY_LENGTH = 32;

export interface OidcSettings {
  issuer: string;
  audiences: string[];
  jwksUrl?: string;
  /** Issuers that give each person the same `sub`. It is empty, or includes `issuer`. */
  sameUsers: string[];
}

export function adminKeys(env: Environment): string[] {
  const keys = list(env, 'ADMIN_KEYS');
  const bad = keys.findIndex((key) => key.length < MIN_KEY_LENGTH || !/^[!-~]+$/.test(key));
  if (bad === -1) return keys;
  // Not quoted back, because it is a secret.
  throw new UserError(
    `ADMIN_KEYS must be keys of ${MIN_KEY_LENGTH} or more ASCII characters without spaces, separated by commas, and key ${bad + 1} is not: make one with "openssl rand -hex 32"`,
  );
}

function webUrl(env: Environment, name: string): string | undefined {
  const given = read(env, name);
  if (given === undefined || (isWebUrl(given) && !new URL(given).username)) return given;
  // Not quoted back, because it may hold a password.
  throw new UserError(`${name} must be an https or http URL, without a user or password`);
}

export function oidc(env: Environment): OidcSettings | undefined {
  const [issuer, jwksUrl] = [webUrl(env, 'OIDC_ISSUER'), webUrl(env, 'OIDC_JWKS_URL')];
  const audiences = list(env, 'OIDC_AUDIENCE').filter(Boolean);
  const sameUsers = list(env, 'OIDC_SAME_USERS');
  // It names both, so that a value which is left in place does not vouch for the next change too.
  if (sameUsers.length > 0 && !(issuer && sameUsers.includes(issuer)))
    throw new UserError(
      'OIDC_SAME_USERS must list OIDC_ISSUER and the earlier issuers that gave each person the same id, separated by commas',
    );
  if (issuer && audiences.length > 0) return { issuer, audiences, jwksUrl, sameUsers };
  if (issuer) throw new UserError("OIDC_AUDIENCE must be set with OIDC_ISSUER: it is your app's client id");
  if (jwksUrl || audiences.length > 0)
    throw new UserError('OIDC_ISSUER must be set with OIDC_AUDIENCE or OIDC_JWKS_URL');
  return undefined;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export function checkedPostgresUrl(name: string, url: string): string {
  readPostgresUrl(url, process.env, name);
  return url;
}

function postgresUrl(env: Environment, name: string): string | undefined {
  const given = read(env, name);
  return given && checkedPostgresUrl(name, given);
}

function corsOrigins(env: Environment): '*' | string[] {
  const given = read(env, 'CORS_ORIGINS') ?? '*';
  if (given === '*') return given;
  return given.split(',').map((part) => {
    const origin = part.trim().replace(/\/$/, '').toLowerCase();
    return /^[a-z][a-z\d+.-]*:\/\/[^/\s*]+$/.test(origin)
      ? origin
      : invalid('CORS_ORIGINS', '* or origins such as https://example.org, separated by commas', part);
  });
}

function trustProxy(env: Environment): number | string {
  const given = read(env, 'TRUST_PROXY') ?? 'false';
  if (given === 'false') return 0;
  // Trusting every hop would let a client choose its own address, so "true" means one proxy.
  if (given === 'true') return 1;
  if (/^\d+$/.test(given)) return Number(given);
  try {
    express().set('trust proxy', given);
    return given;
  } catch {
    return invalid('TRUST_PROXY', 'true, false, a number of proxies, or their addresses or subnets', given);
  }
}

/** Everything that the environment sets. A bad value throws a `UserError` that names it. */
export class Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl?: string;
  readonly databaseListenUrl?: string;
  readonly databasePoolSize: number;
  readonly databaseTimeoutMs: number;
  readonly dataDir: string;
  readonly languagesDir?: string;
  readonly corsOrigins: '*' | string[];
  readonly trustProxy: number | string;
  readonly logLevel: string;
  readonly rateLimitPerMinute: number;
  readonly streamsPerCaller: number;
  readonly streamsPerInstance: number;
  readonly connectionsPerAddress: number;
  readonly keepAliveSeconds: number;
  readonly heartbeatSeconds: number;
  readonly solverPreload: boolean;
  readonly solverMemoryMb: number;
  readonly adminKeys: string[];
  readonly isSignUpOpen: boolean;
  readonly allowsAnonymous: boolean;
  readonly oidc?: OidcSettings;
  readonly sessionSeconds: number;
  readonly turnReminderSeconds: number;
  /** 0 keeps every game for ever. */
  readonly keepEndedDays: number;

  constructor(env: Environment) {
    this.port = wholeNumber(env, 'PORT', 3000, 0, 65_535);
    this.host = read(env, 'HOST') ?? '127.0.0.1';
    this.databaseUrl = postgresUrl(env, 'DATABASE_URL');
    this.databaseListenUrl = postgresUrl(env, 'DATABASE_LISTEN_URL') ?? this.databaseUrl;
    this.databasePoolSize = wholeNumber(env, 'DATABASE_POOL_SIZE', 10, 1, 1000);
    this.databaseTimeoutMs = wholeNumber(env, 'DATABASE_TIMEOUT_MS', 3000, 100, 600_000);
    this.dataDir = resolve(read(env, 'DATA_DIR') ?? '.data');
    this.languagesDir = read(env, 'LANGUAGES_DIR');
    this.corsOrigins = corsOrigins(env);
    this.trustProxy = trustProxy(env);
    this.logLevel = choice(env, 'LOG_LEVEL', 'info', LOG_LEVELS);
    this.rateLimitPerMinute = wholeNumber(env, 'RATE_LIMIT_PER_MINUTE', 12_000, 0, 1_000_000_000);
    this.streamsPerCaller = wholeNumber(env, 'STREAMS_PER_CALLER', 100, 1, 1_000_000);
    this.streamsPerInstance = wholeNumber(env, 'STREAMS_PER_INSTANCE', 10_000, 1, 1_000_000);
    const enoughForStreams = Math.max(2000, 2 * this.streamsPerCaller);
    this.connectionsPerAddress = wholeNumber(env, 'CONNECTIONS_PER_ADDRESS', enoughForStreams, 0, 2_000_000);
    this.keepAliveSeconds = wholeNumber(env, 'KEEP_ALIVE_SECONDS', 75, 1, 86_400);
    this.heartbeatSeconds = wholeNumber(env, 'HEARTBEAT_SECONDS', 15, 1, 300);
    this.solverPreload = flag(env, 'SOLVER_PRELOAD', true);
    this.solverMemoryMb = wholeNumber(env, 'SOLVER_MEMORY_MB', 150, 1, 100_000);
    this.adminKeys = adminKeys(env);
    this.isSignUpOpen = choice(env, 'SIGNUP', 'open', ['open', 'closed']) === 'open';
    this.allowsAnonymous = flag(env, 'ANONYMOUS_ACCESS', true);
    this.oidc = oidc(env);
    this.sessionSeconds = wholeNumber(env, 'SESSION_SECONDS', 86_400, 1, 31_536_000);
    this.turnReminderSeconds = wholeNumber(env, 'TURN_REMINDER_SECONDS', 60, 1, 2_592_000);
    this.keepEndedDays = wholeNumber(env, 'KEEP_ENDED_DAYS', 0, 1, 36_500);
  }

  /** Events are for the operator, so without one none are kept. */
  get keepsEvents(): boolean {
    return this.adminKeys.length > 0;
  }
}
