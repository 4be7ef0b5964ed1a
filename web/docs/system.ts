// Swagger UI has no types of its own. These are the parts of it that we use.

export type PathMethod = [path: string, method: string];

/** One of its immutable maps. */
export interface Fields {
  get(field: string): unknown;
  getIn(path: string[]): unknown;
  find(test: (item: Fields) => boolean): Fields;
  toJS(): unknown;
}

/** An operation as src/app/docs/swagger-view.ts gives it. */
export interface Operation {
  parameters: { name: string; in: string; 'x-variable'?: string }[];
  'x-keeps': Record<string, string>;
}

export interface System {
  React: {
    Fragment: unknown;
    createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
    useLayoutEffect(effect: () => void, dependencies: unknown[]): void;
    useSyncExternalStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T;
  };
  fn: { jsonSchema202012: { getType: (schema: object) => string } };
  getStore(): { subscribe(listener: () => void): void };
  authSelectors: { authorized(): Fields };
  authActions: {
    authorize(schemes: object): void;
    logout(names: string[]): void;
  };
  layoutActions: { show(key: string[], isShown: boolean): void };
  oas3Actions: { setRequestBodyValue(body: { value: string; pathMethod: PathMethod }): void };
  specActions: {
    changeParamByIdentity(operation: PathMethod, parameter: Fields, value: string | null): void;
    execute(request: { path: string; method: string; operation: Fields }): void;
  };
  specSelectors: {
    specResolvedSubtree(path: string[]): Fields;
    /** By place and name, such as `path.id`. */
    parameterValues(operation: PathMethod): Fields;
  };
}
