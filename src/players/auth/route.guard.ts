import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Clock } from '../../platform/clock';
import { invalidParameter, Problem } from '../../platform/errors/problem';
import { mayBeLarge } from '../../platform/http/body';
import { fieldsOf } from '../../platform/http/dto-schema';
import { isEmptyToken, refuseEmptyFilters } from '../../platform/http/empty-values';
import { isInternal } from '../../platform/http/proxies';
import { addressKey, RateLimits } from '../../platform/http/rate-limits';
import { refuseAny, refuseMisplaced } from '../../platform/http/validation.pipe';
import {
  ACT_AS,
  type Audience,
  AUDIENCES,
  METHODS_WITH_BODY,
  policyOf,
  type RoutePolicy,
} from '../../platform/routing/route-policy';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { isJsonObject } from '../../platform/text/json-text';
import { type ApiRequest, type Caller, isOperator } from '../caller';
import { resolveMe } from '../player-id.fields';
import { Presence } from '../presence/presence';
import { AdminKeys, Credentials, hasPlayerToken, secretHashIn } from './credentials';
import { Tickets } from './tickets';

/** A token that was checked this recently is taken as still good, which saves most requests a statement. */
const RECHECK_AFTER_MS = 100;

/** All of an operator's users come through its one address, so with an admin key the address plays no part. */
const requesterFor = (caller: Caller, { address, response }: Requester): Requester => ({
  address: caller.adminKey ? caller.id : address,
  caller: caller.id,
  isTrusted: isOperator(caller),
  response,
});

/** Whether a token could change the answer. Of the routes that are open to all, only signing in uses one. */
const usesToken = ({ auth, ignoresDeadToken }: RoutePolicy): boolean =>
  auth !== 'open' || Boolean(ignoresDeadToken);

/** Without an admin key the header can do nothing, so there an empty one, as Postman sends, counts as absent. */
function actAsIn(request: ApiRequest): string | undefined {
  const actAs = request.get(ACT_AS);
  if (actAs === '' && request.adminKey)
    throw invalidParameter(ACT_AS, "is empty: give a player's id, or leave it out to act as the operator");
  return actAs || undefined;
}

/** Enforces each route's policy, cheapest check first: limits and the token come before the body is read. */
@Injectable()
export class RouteGuard implements CanActivate {
  constructor(
    private readonly adminKeys: AdminKeys,
    private readonly credentials: Credentials,
    private readonly tickets: Tickets,
    private readonly limits: RateLimits,
    private readonly presence: Presence,
    private readonly scheduler: Scheduler,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const policy = policyOf(context);
    const [request, response] = context.getArgs<[ApiRequest, Response]>();
    const address = addressKey(request.ip);
    request.requester = { address, caller: address, response };
    const { authorization = '' } = request.headers;
    const secretHash = isEmptyToken(authorization) ? undefined : secretHashIn(authorization);
    request.adminKey = secretHash ? this.adminKeys.nameOf(secretHash) : undefined;
    if (policy.isInternal && !request.adminKey && !isInternal(request))
      throw new Problem(
        'not-allowed',
        'from a public address, a proxy or a web page, this takes "Authorization: Bearer KEY", with one of ADMIN_KEYS',
      );
    if (policy.cost === 'free') return true;
    // Most requests come in one piece, and then the time that their token takes to check is not theirs.
    const arrivedAt = request.complete ? this.clock.now() : undefined;
    await this.admitCaller(request, secretHash, policy);
    this.scheduler.noteActivity(request.requester);
    await this.readInputs(request, response, policy);
    request.arrivedAt = arrivedAt ?? this.clock.now();
    // The token may have stopped working while the body came.
    if (arrivedAt === undefined && request.caller) await this.credentials.confirm(request.caller);
    return true;
  }

  private async admitCaller(
    request: ApiRequest,
    secretHash: string | null | undefined,
    policy: RoutePolicy,
  ): Promise<void> {
    if (!request.adminKey) await this.limits.count('address', request.requester.address);

    const caller = (request.caller =
      policy.auth === 'none' ? undefined : await this.identify(request, secretHash, policy));
    if (policy.auth !== 'none') this.checkAudience(caller, AUDIENCES[policy.auth]);
    if (caller) request.requester = requesterFor(caller, request.requester);
    // A move has its own check, since its caller may come from the cache.
    if (caller && request.method !== 'GET' && !policy.cachesCaller)
      request.requester.confirm = this.recheckOf(caller);
    if (isOperator(caller)) return;
    if (caller) this.presence.see(caller.id);
    await this.limits.count('ordinary', request.requester.caller);
    if (policy.cost !== 'ordinary' && policy.cost !== 'free')
      await this.limits.count(policy.cost, request.requester.caller);
  }

  /** A request must change nothing if its caller was banned or signed out while it waited. */
  private recheckOf(caller: Caller): () => Promise<void> {
    const checkedAt = performance.now();
    return async () => {
      if (performance.now() - checkedAt > RECHECK_AFTER_MS) await this.credentials.identifyAgain(caller);
    };
  }

  private async readInputs(request: ApiRequest, response: Response, policy: RoutePolicy): Promise<void> {
    const { body, query, takesRequest } = policy;
    if (body || METHODS_WITH_BODY.includes(request.method)) {
      if (mayBeLarge(request, policy.bodyLimit)) await this.waitForUploadSlot(request, response);
      await policy.readBody(request, response);
    }
    if (query && policy.ignoresUnknownParameters) {
      const known = fieldsOf(query).flatMap(([name]) =>
        name in request.query ? [[name, request.query[name]]] : [],
      );
      Object.defineProperty(request, 'query', { value: Object.fromEntries(known) });
    }
    if (query && request.method === 'GET') resolveMe(request, query);
    if (query && request.adminKey) refuseEmptyFilters(request.query, query);
    if (!takesRequest && METHODS_WITH_BODY.includes(request.method)) refuseMisplaced(request, policy);
    if (!query && !takesRequest) refuseAny('query', request.query);
    if (!body && !takesRequest && isJsonObject(request.body)) refuseAny('body', request.body);
  }

  /** The slot is kept until the request is over, since its body stays in memory for that long. */
  private waitForUploadSlot({ requester }: ApiRequest, response: Response): Promise<void> {
    return new Promise((admit, refuse) => {
      const untilClosed = (): Promise<void> => {
        admit();
        return new Promise((resolve) => response.once('close', resolve));
      };
      this.scheduler.uploads.run(requester, untilClosed).catch(refuse);
    });
  }

  private checkAudience(caller: Caller | undefined, audience: Audience): void {
    if (!caller) {
      if (audience.nobody === 'always' || (audience.nobody && this.settings.allowsAnonymous)) return;
      throw new Problem('unauthenticated', this.howToAuthenticate(audience));
    }
    if (isOperator(caller) ? audience.operator : audience.player) return;
    throw new Problem(
      'not-allowed',
      audience.player
        ? `this is for a player: add the header "${ACT_AS}: ID" to act as one`
        : `this takes an admin key, without ${ACT_AS}`,
    );
  }

  private identify(
    request: ApiRequest,
    secretHash: string | null | undefined,
    policy: RoutePolicy,
  ): Promise<Caller | undefined> | Caller | undefined {
    const { auth, cachesCaller, ignoresDeadToken } = policy;
    const actAs = actAsIn(request);
    if (secretHash === null)
      throw new Problem('unauthenticated', 'the Authorization header must be "Bearer TOKEN"');
    if (
      secretHash &&
      ignoresDeadToken &&
      actAs === undefined &&
      hasPlayerToken(request.headers.authorization)
    )
      return this.credentials.identifyUnlessDead(secretHash);
    if (secretHash)
      return cachesCaller
        ? this.credentials.identifyFromCache(secretHash, actAs)
        : this.credentials.identify(secretHash, actAs);
    const ticket = 'ticket' in AUDIENCES[auth] && request.query.ticket;
    if (!ticket && isEmptyToken(request.headers.authorization) && usesToken(policy))
      throw new Problem(
        'unauthenticated',
        'the token is empty: send "Authorization: Bearer TOKEN", or leave the header out',
      );
    if (actAs !== undefined)
      throw new Problem(
        'unauthenticated',
        `the header ${ACT_AS} needs "Authorization: Bearer KEY", with an admin key`,
      );
    return typeof ticket === 'string' ? this.tickets.identify(ticket) : undefined;
  }

  private howToAuthenticate({ player }: Audience): string {
    if (!player) return 'send "Authorization: Bearer KEY", with one of ADMIN_KEYS';
    const source = this.settings.isSignUpOpen
      ? 'the token from POST /v1/players'
      : 'a token from signing in, or from the operator';
    return `send "Authorization: Bearer TOKEN", with ${source}`;
  }
}
