import { once } from 'node:events';
import { createServer } from 'node:http';
import { defer } from './deferred';

const TYPES = { js: 'text/javascript', css: 'text/css' };

/** A web site of another origin than the server's. `put` adds a file, and gives its address. */
export async function startSite() {
  const files = new Map();
  const site = createServer(({ url }, response) => {
    const { text = '', headers } = files.get(url) ?? {};
    const type = TYPES[url.split('.').at(-1)] ?? 'text/html';
    response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8`, ...headers }).end(text);
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');
  defer(() => site.close().closeAllConnections());
  const url = `http://127.0.0.1:${site.address().port}`;
  const put = (text, { extension = 'html', headers = {} } = {}) => {
    const path = `/${files.size}.${extension}`;
    files.set(path, { text, headers });
    return url + path;
  };
  return { url, put };
}

/** What the addresses of all our test servers and sites begin with. */
export const LOOPBACK = 'http://127.0.0.1:';

/** A page with the element's script, whose policy allows no inline script or style, and no text as markup. */
export const strictPage = (site, server, body) =>
  site.put(
    `<!doctype html><html lang="en"><title>Elsewhere</title><meta name="viewport" content="width=device-width">
    <script type="module" src="${server.url}/embed.js"></script><main>${body}</main>`,
    {
      headers: {
        'Content-Security-Policy': `default-src 'none'; script-src ${server.url}; connect-src ${LOOPBACK}*; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'`,
      },
    },
  );
