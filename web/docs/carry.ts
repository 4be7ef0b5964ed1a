// Carries ids and tokens from each answer into the requests that follow.
import { addPlayer, type Callers } from './callers';
import { recall, remember } from './memory';
import type { Operation, PathMethod, System } from './system';

export interface Answer {
  status?: number;
  body?: unknown;
}

export const MOVE: PathMethod = ['/v1/games/{id}/moves', 'post'];

type Values = Record<string, string | undefined>;

const valueAt = (body: unknown, path: string): string | undefined =>
  path.split('.').reduce((inner, field) => (inner as Record<string, unknown> | undefined)?.[field], body) as
    string | undefined;

const withoutBlanks = (entries: [string | undefined, unknown][]): Values =>
  Object.fromEntries(entries.filter(([name, value]) => name && value)) as Values;

/** What a parameter with this variable should hold now. */
export function valueFor(variable: string, callers: Callers): string | undefined {
  const { players, variables } = recall();
  const { actAs, playerId } = callers.current();
  if (variable === 'actAs') return actAs;
  if (variable === 'otherPlayerId') return players.findLast(({ id }) => id !== playerId)?.id;
  return variables[variable];
}

export function learnFrom(system: System, callers: Callers, pathMethod: PathMethod, answer: Answer): void {
  const { status = 0, body } = answer;
  // A wrong Taba-Player or ticket gives 401 too, so ask which credential is at fault.
  if (status === 401) void callers.checkAll();
  if (status < 200 || status >= 300) return;
  if (pathMethod[1] === 'delete') void callers.checkAll();

  const { specSelectors } = system;
  const operation = specSelectors.specResolvedSubtree(['paths', ...pathMethod]).toJS() as Operation;
  const values = specSelectors.parameterValues(pathMethod);
  const sent = withoutBlanks(
    operation.parameters.map((each) => [each['x-variable'], values.get(`${each.in}.${each.name}`)]),
  );
  const { token, ...kept } = withoutBlanks(
    Object.entries(operation['x-keeps']).map(([name, place]) => [name, valueAt(body, place)]),
  );

  const gameId = kept.gameId ?? sent.gameId;
  // A private game's code is kept with it, so that the next player can join.
  const inviteCode = valueAt(body, 'inviteCode') ?? valueAt(body, 'game.inviteCode') ?? sent.inviteCode;
  remember({ variables: { ...sent, ...kept, ...(gameId && { inviteCode }) } });

  const name = valueAt(body, 'name') ?? valueAt(body, 'player.name');
  if (kept.playerId && name) addPlayer({ id: kept.playerId, name, ...(token && { token }) });
  if (token) callers.choose({ token });
  // A Taba-Player that was typed in joins the list.
  else if (sent.actAs && !callers.current().actAs)
    void callers.check({ token: recall().adminKey, actAs: sent.actAs });
}
