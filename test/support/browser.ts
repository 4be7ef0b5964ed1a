import { execFileSync } from 'node:child_process';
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
