// Our plug-in for Swagger UI at /docs. It lets someone play a whole game there without copying an id or a token.
import { h, render } from 'preact';
import { ignoreSecondPresses } from '../common/second-press';
import { CallerBar } from './caller-bar';
import { type Caller, Callers } from './callers';
import { type Answer, learnFrom, MOVE, valueFor } from './carry';
import { AfterRefusal, type Game, GameSummary, type Send } from './game-summary';
import { ROOT, subscribe } from './memory';
import { resolveSubtree } from './resolve';
import './swagger.css';
import type { Fields, PathMethod, System } from './system';
import { type Schema, typeName } from './type-names';

type Action<A extends unknown[]> = (...args: A) => unknown;
type Wrapper<P> = (Original: unknown, system: System) => (props: P) => unknown;

const ANALYSIS: PathMethod = ['/v1/rulesets/{id}/analysis', 'post'];

let callers: Callers;

/** By operation and parameter, what we last filled in. */
const filled = new Map<string, unknown>();

function setParameter(system: System, pathMethod: PathMethod, name: string, value: string | undefined): void {
  const parameters = system.specSelectors.specResolvedSubtree(['paths', ...pathMethod, 'parameters']);
  const parameter = parameters.find((each) => each.get('name') === name);
  system.specActions.changeParamByIdentity(pathMethod, parameter, value ?? null);
  filled.set([...pathMethod, name].join(), value);
}

/** A field follows the answers only while it is empty, or holds what we put there. What someone typed stays. */
const parameterRow: Wrapper<{ pathMethod: PathMethod; rawParam: Fields }> = (Original, system) => (props) => {
  const { React, specSelectors } = system;
  const { pathMethod, rawParam } = props;
  const [variable, place, name] = ['x-variable', 'in', 'name'].map((field) => rawParam.get(field) as string);
  const value = React.useSyncExternalStore(subscribe, () => variable && valueFor(variable, callers));
  React.useLayoutEffect(() => {
    const key = [...pathMethod, name].join();
    const shown = specSelectors.parameterValues(pathMethod).get(`${place}.${name}`);
    // It may begin with the contract's example.
    if (!filled.has(key)) filled.set(key, shown);
    if (variable && value !== filled.get(key) && (!shown || shown === filled.get(key)))
      setParameter(system, pathMethod, name, value);
  }, [value]);
  return React.createElement(Original, props);
};

/** Fills the operation's own fields, so that they show what was sent. */
function sendMove(system: System, gameId: string, body: object, caller: Caller): void {
  const { oas3Actions, specActions, specSelectors } = system;
  callers.choose(caller);
  setParameter(system, MOVE, 'id', gameId);
  setParameter(system, MOVE, 'Taba-Player', caller.actAs);
  oas3Actions.setRequestBodyValue({ value: JSON.stringify(body, null, 2), pathMethod: MOVE });
  const [path, method] = MOVE;
  specActions.execute({
    path,
    method,
    operation: specSelectors.specResolvedSubtree(['paths', path, method]),
  });
}

const liveResponse: Wrapper<{ response: Fields; path: string; method: string }> =
  (Original, system) => (props) => {
    const { React } = system;
    const { response } = props;
    const body = response.get('body') as Partial<Fields> | undefined;
    const inner = body?.get?.('game') as Fields | undefined;
    const game = (inner ?? body)?.toJS?.() as Game | undefined;
    const isMove = [props.path, props.method].join() === MOVE.join();
    const send: Send | undefined = isMove ? (...move) => sendMove(system, ...move) : undefined;
    const shared = { callers, send, field: inner ? 'game.legalMoves' : 'legalMoves' };
    const key = String(response.getIn(['headers', 'x-request-id']));
    const summary =
      game?.seats && game.legalMoves
        ? h(GameSummary, { ...shared, game })
        : isMove && h(AfterRefusal, { ...shared, key, movesUrl: String(response.get('url')) });
    return React.createElement(
      React.Fragment,
      null,
      React.createElement('div', { ref: (host: Element | null) => void (host && render(summary, host)) }),
      React.createElement(Original, props),
    );
  };

const responseBody: Wrapper<{ contentType?: string; content: unknown }> =
  (Original, { React }) =>
  (props) =>
    props.contentType?.startsWith('image/svg') && typeof props.content === 'string'
      ? React.createElement('img', {
          src: `data:image/svg+xml,${encodeURIComponent(props.content)}`,
          alt: 'The picture that was sent',
          style: { maxWidth: '100%' },
        })
      : React.createElement(Original, props);

const schemaType: Wrapper<{ schema: Schema }> =
  (_Original, { React, fn }) =>
  ({ schema }) =>
    React.createElement(
      'strong',
      { className: 'json-schema-2020-12__attribute json-schema-2020-12__attribute--primary' },
      typeName(schema, fn.jsonSchema202012.getType),
    );

/** A description's link to an operation would otherwise load the page again in a new tab. */
function openLinkedOperation({ layoutActions }: System, event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('.renderedMarkdown a[href^="#/"]');
  if (!link) return;
  event.preventDefault();
  const [, tag, operationId] = link.hash.split('/').map(decodeURIComponent);
  layoutActions.show(['operations-tag', tag], true);
  layoutActions.show(['operations', tag, operationId], true);
  setTimeout(() => document.querySelector(`.opblock[id$="-${operationId}"]`)?.scrollIntoView());
}

const plugin = {
  afterLoad(system: System): void {
    callers = new Callers(system);
    const bar = document.body.insertBefore(document.createElement('header'), document.body.firstChild);
    const drawBar = (): void => render(h(CallerBar, { callers }), bar);
    subscribe(drawBar);
    drawBar();
    ignoreSecondPresses(document, 'button.execute, .game-summary button');
    addEventListener('click', (event) => openLinkedOperation(system, event));
  },
  fn: { resolveSubtree },
  statePlugins: {
    spec: {
      wrapActions: {
        setResponse:
          (set: Action<[string, string, Answer]>, system: System) =>
          (path: string, method: string, answer: Answer) => {
            learnFrom(system, callers, [path, method], answer);
            return set(path, method, answer);
          },
      },
    },
    oas3: {
      wrapActions: {
        setActiveExamplesMember:
          (set: Action<[object]>, system: System) =>
          (example: { name: string; pathMethod: PathMethod; contextType: string }) => {
            // The examples of an analysis are named after their rulesets.
            if (example.contextType === 'requestBody' && example.pathMethod.join() === ANALYSIS.join())
              setParameter(system, ANALYSIS, 'id', example.name);
            return set(example);
          },
      },
    },
  },
  wrapComponents: { parameterRow, liveResponse, responseBody, JSONSchema202012KeywordType: schemaType },
};

// swagger-ui-express starts Swagger UI with the preset of this name.
Object.assign(window, { SwaggerUIStandalonePreset: [() => plugin], tabaRoot: ROOT });
