import { fromRequest, type TrackedRequest } from '../platform/routing/request';

/**
 * The id that stands for the operator, as a game's creator or an idempotency key's owner. Its row has no name, so no
 * list shows it.
 */
export const OPERATOR_ID = '00000000-0000-0000-0000-000000000000';

export interface Someone {
  id: string;
  name: string | null;
  isBot: boolean;
}

export const OPERATOR: Someone = { id: OPERATOR_ID, name: null, isBot: false };

/** An authenticated player, or the operator. Never send or log one. */
export interface Caller extends Someone {
  /** The hash of the token or admin key that was sent. */
  secretHash: string;
  /** One of these two is set. `adminKey` names a key without giving it away. */
  token?: { id: string; expiresAt: Date | null };
  adminKey?: string;
  /** It comes from the cache, and may have been banned or signed out since. */
  isFromCache?: true;
}

/** False for an operator who acts as a player, and so gets exactly what that player would. */
export const isOperator = (caller: Someone | undefined): boolean => caller?.id === OPERATOR_ID;

export interface ApiRequest extends TrackedRequest {
  caller?: Caller;
  /** When the request had arrived whole, by the `Clock`. */
  arrivedAt: number;
  /** The name of the admin key that was sent, even if the request is then refused. */
  adminKey?: string;
}

/** The authenticated caller: undefined only where a token is optional. */
export const Me = (): ParameterDecorator => fromRequest((request: ApiRequest) => request.caller);
