import { pathOf } from './contract';
import { tap } from './events';
import { until } from './waiting';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database';
import { readContract } from './openapi';

const isStream = ({ responses }) => Boolean(responses[200]?.content['text/event-stream']);

export const firstExample = ({ requestBody }) =>
  Object.values(requestBody?.content['application/json'].examples ?? {})[0]?.value;

/** Calls any operation with its first example, and gives the status, text and error code of the answer. */
export async function callOperation(client, operation, parts, query = '') {
  const path = pathOf(operation, parts) + query;
  if (isStream(operation)) {
    const raw = await tap(client.url + path, {
      ...client.headers,
      ...(client.token && { Authorization: `Bearer ${client.token}` }),
    });
    await until(() => raw.isEnded || raw.text.endsWith('\n\n'));
    raw.close();
    return { status: raw.response.status, text: raw.text, code: /"code":"([\w-]+)"/.exec(raw.text)?.[1] };
  }
  const { status, text, body } = await client.send(operation.method, path, firstExample(operation));
  return { status, text: text ?? String(body), code: body.code };
}

/** For a server with other rulesets than openapi.yaml: a caller that checks each answer against the contract that it serves. */
export async function callerOn({ url }, { token }) {
  const file = join(scratchFolder(), 'openapi.yaml');
  writeFileSync(file, await (await fetch(`${url}/openapi.yaml`)).text());
  const served = readContract(file, { isClosed: true });

  return async (path, body?, isOk = true) => {
    const method = body ? 'post' : 'get';
    const answer = await fetch(url + path, {
      method,
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    });
    const json = await answer.json();
    const type = answer.headers.get('content-type').split(';')[0];
    const at = ['paths', served.operationAt(method, path).path, method, 'responses', answer.status];
    expect(answer.ok === isOk ? served.misfit([...at, 'content', type, 'schema'], json) : json).toBeNull();
    return json;
  };
}
