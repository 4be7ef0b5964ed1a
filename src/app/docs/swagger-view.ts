import type { OpenAPIObject } from '@nestjs/swagger';
import { ACT_AS } from '../../platform/routing/route-policy';
import { SECURITY_SCHEMES } from './introduction';
import { type Endpoint, endpointsOf, type Parameter, variableFor, variablesKeptBy } from './operations';

/** Turns each operation that a text names, such as `POST /v1/games`, into a link that opens it. */
function linker(endpoints: Endpoint[]): (text: string) => string {
  const anchors = new Map(
    endpoints.map(({ method, path, operation: { tags = [], operationId } }) => [
      `\`${method} ${path}\``,
      `#/${encodeURIComponent(tags[0])}/${operationId}`,
    ]),
  );
  return (text) =>
    text.replace(/`[^`]+`/g, (code) => (anchors.has(code) ? `[${code}](${anchors.get(code)})` : code));
}

/** Beside those in a path, the parameters that the page fills in. */
const ALSO_FILLED: Record<string, string | undefined> = { [ACT_AS]: 'actAs', invite: 'inviteCode' };

/** The page fills in no id for these, so that they never hit something that nobody named. Who sends them is chosen by hand. */
function mayDestroy({ method, path }: Endpoint, { name }: Parameter): boolean {
  return path.startsWith('/v1/admin/') ? method !== 'GET' : method === 'DELETE' && name !== ACT_AS;
}

/** `x-variable` and `x-keeps` are read by our plug-in, in web/docs. */
function shownParameter(endpoint: Endpoint, parameter: Parameter): Parameter & { 'x-variable'?: string } {
  return {
    ...parameter,
    // The empty set is there only for Postman.
    examples: undefined,
    // A ruleset is picked from a list, or follows the chosen example.
    'x-variable':
      parameter.schema?.enum || mayDestroy(endpoint, parameter)
        ? undefined
        : (variableFor(endpoint.path, parameter) ?? ALSO_FILLED[parameter.name]),
  };
}

/** The contract as Swagger UI shows it. It has one box to authorize in, since an admin key is sent like a token. */
export function swaggerView(contract: OpenAPIObject): OpenAPIObject {
  const view = JSON.parse(JSON.stringify(contract)) as OpenAPIObject;
  const endpoints = endpointsOf(view);
  const withLinks = linker(endpoints);
  for (const endpoint of endpoints) {
    const { operation } = endpoint;
    const { operationId, description, security, parameters } = operation;
    // A new player is a new caller, whoever was sending before.
    const isAnonymous = operationId === 'createPlayer' || security.length === 0;
    Object.assign(operation, {
      description: description && withLinks(description),
      security: isAnonymous
        ? []
        : [{ token: [] }, ...security.filter((way) => Object.keys(way).length === 0)],
      parameters: parameters
        .filter(({ name }) => !(isAnonymous && name === ACT_AS))
        .map((parameter) => shownParameter(endpoint, parameter)),
      'x-keeps': variablesKeptBy(operation),
    });
  }
  const token = {
    ...SECURITY_SCHEMES.token,
    description: "A player's token, or one of the operator's admin keys.",
  };
  return {
    ...view,
    servers: [{ url: '/' }],
    info: { ...view.info, description: withLinks(view.info.description ?? '') },
    components: { ...view.components, securitySchemes: { token } },
  };
}
