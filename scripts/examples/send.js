const { once } = require('node:events');
const { request: httpRequest } = require('node:http');

/** A stream's example is one of its items, since that is what its schema describes. */
const FIRST_ITEM = { 'text/event-stream': /^data: (.*)\n/m, 'application/x-ndjson': /^(.*)\n/ };

async function bodyOf(response, type) {
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    const item = FIRST_ITEM[type]?.exec(text)?.[1];
    if (item) return JSON.parse(item);
  }
  return type?.endsWith('json') ? JSON.parse(text) : text;
}

/** Not `fetch`, which would mend or refuse some of the bad requests whose answers we want. */
async function send(service, { method, url, headers, body, step }) {
  const request = httpRequest(service.url, {
    method,
    path: url,
    headers: { ...headers, 'Example-Step': JSON.stringify(step) },
    signal: AbortSignal.timeout(120_000),
  });
  const [response] = await once(request.end(body), 'response');
  const type = response.headers['content-type']?.split(';')[0];
  return { status: response.statusCode, type, body: await bodyOf(response, type) };
}

module.exports = { send };
