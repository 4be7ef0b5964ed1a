// Our plug-in for Swagger UI at /docs. It lets someone play a whole game there without copying an id or a token.
import { h, render } from 'preact';
import { CallerBar } from './caller-bar';
import { type Caller, Callers } from './callers';
import { type Answer, learnFrom, MOVE, valueFor } from './carry';
import { type Game, GameSummary } from './game-summary';
import { ROOT, subscribe } from './memory';
import { resolveSubtree } from './resolve';
import './swagger.css';
import type { Fields, PathMethod, System } from './system';
import { type Schema, typeName } from './type-names';

type Action<A extends unknown[]> = (...args: A) => unknown;
type Wrapper<P> = (Original: unknown, system: System) => (props: P) => unknown;

const ANALYSIS: PathMethod = ['/v1/rulesets/{id}/analysis', 'post'];

let callers: Callers;

/** By operation and variable, what we last filled in. A value that someone typed stays until ours changes. */
const filled = new Map<string, string | undefined>();

const parameterRow: Wrapper<{ pathMethod: PathMethod; rawParam: Fields }> =
  (Original, { React, specActions }) =>
  (props) => {
    const { pathMethod, rawParam } = props;
    const variable = rawParam.get('x-variable') as string | undefined;
    const value = React.useSyncExternalStore(
      subscribe,
      () => variable && valueFor(variable, pathMethod[0], callers),
    );
    React.useLayoutEffect(() => {
      const key = [...pathMethod, variable].join();
      if (filled.get(key) !== value) specActions.changeParamByIdentity(pathMethod, rawParam, value ?? null);
      filled.set(key, value);
    }, [value]);
    return React.createElement(Original, props);
  };

function sendMove({ oas3Actions, specActions, specSelectors }: System, move: object, caller: Caller): void {
  callers.choose(caller);
  oas3Actions.setRequestBodyValue({ value: JSON.stringify(move, null, 2), pathMethod: MOVE });
  const [path, method] = MOVE;
  const operation = specSelectors.specResolvedSubtree(['paths', path, method]);
  // Once the new caller's Taba-Player has been filled in.
  setTimeout(() => specActions.execute({ path, method, operation }));
}

const liveResponse: Wrapper<{ response: Fields; path: string; method: string }> =
  (Original, system) => (props) => {
    const { React } = system;
    const body = props.response.get('body') as Partial<Fields> | undefined;
    const inner = body?.get?.('game') as Fields | undefined;
    const game = (inner ?? body)?.toJS?.() as Game | undefined;
    const isMove = [props.path, props.method].join() === MOVE.join();
    const summary =
      game?.seats &&
      game.legalMoves &&
      h(GameSummary, {
        game,
        field: inner ? 'game.legalMoves' : 'legalMoves',
        callers,
        send: isMove ? (move, caller) => sendMove(system, move, caller) : undefined,
      });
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

/** The examples of an analysis are named after their rulesets, and choosing one chooses its ruleset. */
function matchRuleset({ specActions, specSelectors }: System, ruleset: string): void {
  const parameters = specSelectors.specResolvedSubtree(['paths', ...ANALYSIS, 'parameters']);
  specActions.changeParamByIdentity(ANALYSIS, (parameters as Fields & { first(): Fields }).first(), ruleset);
}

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
    auth: {
      wrapActions: {
        // Logging out under Authorize must leave no copy of the token behind.
        logoutWithPersistOption: (logOut: Action<[string[]]>) => (names: string[]) => {
          callers.forget({ token: callers.current().token });
          return logOut(names);
        },
      },
    },
    oas3: {
      wrapActions: {
        setActiveExamplesMember:
          (set: Action<[object]>, system: System) =>
          (example: { name: string; pathMethod: PathMethod; contextType: string }) => {
            if (example.contextType === 'requestBody' && example.pathMethod.join() === ANALYSIS.join())
              matchRuleset(system, example.name);
            return set(example);
          },
      },
    },
  },
  wrapComponents: { parameterRow, liveResponse, responseBody, JSONSchema202012KeywordType: schemaType },
};

// swagger-ui-express starts Swagger UI with the preset of this name.
Object.assign(window, { SwaggerUIStandalonePreset: [() => plugin], tabaRoot: ROOT });
