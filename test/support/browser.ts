import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { defer } from './deferred';

const { chromium, firefox } = globalThis.requireShared('playwright-core');

const installed = (program) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

/** Chromium's headless shell, in which a new page costs far less than in the whole browser. `keepsPages` turns the back/forward cache on. */
export async function launchBrowser({ keepsPages = false } = {}) {
  const executablePath = process.env.CHROMIUM ?? installed('chromium-headless-shell');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', ...(keepsPages ? ['--enable-bfcache'] : [])],
    ignoreDefaultArgs: keepsPages ? ['--disable-back-forward-cache'] : [],
  });
  defer(() => browser.close());
  return browser;
}

/** Debian's own Firefox, over WebDriver BiDi. From 1.65 on, Playwright sends a command that Firefox 153 lacks. */
export async function launchFirefox() {
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: installed('firefox-esr') });
  defer(() => browser.close());
  return browser;
}

/** A page in a context of its own, like another person's device. `faults` gathers what no page should do. */
export async function newDevice(browser, origin, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  context.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    'request',
    (request) =>
      /^https?:/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()),
  );
  return Object.assign(page, { faults });
}

export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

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
