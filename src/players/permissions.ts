// What a player may do to their own account. games/permissions.ts has the same for games.
import { ALLOWED, notAllowed, permissionsFrom } from '../platform/permissions';
import { type Caller, OPERATOR_ID } from './caller';

/** The most that one player may have at once. Each is far above real use, and only stops tables growing without end. */
const CAPS = { tokens: 1000, blocks: 1000 };

/** A guest has no way back in but a lasting token, so one that they lent for a while must not take that away. */
const isLent = ({ token }: Caller, isGuest: boolean): boolean => isGuest && Boolean(token?.expiresAt);

export const { requirePermission: requirePlayerPermission } = permissionsFrom({
  'player.setIsBot': (wasBot: boolean, isBot: boolean | undefined) =>
    wasBot && isBot === false
      ? notAllowed('a player who is marked isBot stays so: create another player')
      : ALLOWED,

  'player.block': (blockedId: string, otherBlocks: number) => {
    if (blockedId === OPERATOR_ID)
      return ['not-found', 'that id stands for the operator, who cannot be blocked'];
    return otherBlocks < CAPS.blocks
      ? ALLOWED
      : notAllowed(`you block ${CAPS.blocks} players, which is the limit: unblock some`);
  },

  'player.addToken': (workingTokens: number) =>
    workingTokens < CAPS.tokens
      ? ALLOWED
      : notAllowed(`you have ${CAPS.tokens} tokens, which is the limit: revoke some, or let them expire`),

  'player.revokeLastingToken': (caller: Caller, isGuest: boolean) =>
    isLent(caller, isGuest)
      ? notAllowed("a token that expires cannot revoke a guest's lasting token: send a lasting one")
      : ALLOWED,

  'player.becomeBot': (caller: Caller, isGuest: boolean) =>
    isLent(caller, isGuest)
      ? notAllowed('a token that expires cannot mark a guest as a bot for good: send a lasting one')
      : ALLOWED,

  'player.delete': (caller: Caller, isGuest: boolean) =>
    isLent(caller, isGuest)
      ? notAllowed('a token that expires cannot delete a guest: send a lasting one, or ask the operator')
      : ALLOWED,

  /** A linked identity can sign in for good, so a token that was lent for a while must not link one. */
  'player.linkIdentity': ({ token }: Caller) =>
    token?.expiresAt
      ? [
          'identity-taken',
          'a token that expires cannot link an identity: send a lasting token, or none to sign in as a new player',
        ]
      : ALLOWED,
});
