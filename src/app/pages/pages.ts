import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import cors from 'cors';
import express, { type Request, type Response, type Router } from 'express';
import { escaped } from '../../pictures/drawing/svg';
import { allowFraming } from '../../platform/http/headers';
import { folderOf } from '../../platform/http/proxies';
import { PACKAGE_ROOT } from '../../platform/settings/package';
import type { Settings } from '../../platform/settings/settings';

const FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** The web page is only files. It uses the public API like any other client. */
export function servePage(routes: Router, settings: Settings): void {
  routes.get('/play', async (request, response) => {
    const page = await readFile(join(FOLDER, 'index.html'), 'utf8');
    response.send(
      page
        .replace('<html', `<html data-sign-up="${settings.isSignUpOpen ? 'open' : 'closed'}"`)
        .replaceAll('href="./', `href="${folderOf(request, 'play')}`)
        .replaceAll('src="./', `src="${folderOf(request, 'play')}`),
    );
  });
  routes.use('/play', express.static(FOLDER));
}

/** Serves the client library as one ES module. `CORS_ORIGINS` says which sites may import it, as it does for the API. */
export function serveClient(routes: Router): void {
  routes.get('/client.js', express.static(join(PACKAGE_ROOT, 'dist')));
}

/** The element checks the values, and says what is wrong with one. It is given no token, so it can only watch. */
function sendPage({ params, path, query }: Request<{ id: string }>, response: Response): void {
  const attributes = Object.entries({ game: params.id, invite: query.invite, lang: query.lang, at: query.at })
    .flatMap(([name, value]) => (typeof value === 'string' ? ` ${name}="${escaped(value)}"` : []))
    .join('');
  // A relative link works under any proxy's prefix.
  const root = path.endsWith('/') ? '../..' : '..';
  response.send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Taba</title>
<link rel="icon" href="data:,">
<style>body { margin: 0; background: #fdf8ee }</style>
<script type="module" src="${root}/embed.js"></script>
<main><taba-game${attributes}></taba-game></main>
</html>
`);
}

/** Serves `<taba-game>` as a script, and as a page for an iframe. */
export function serveEmbed(routes: Router): void {
  // Even a site that `CORS_ORIGINS` leaves out may load the script, which can then say why there is no game.
  routes.get('/embed.js', cors(), express.static(join(PACKAGE_ROOT, 'dist')));
  routes.get('/embed/:id', ...allowFraming, sendPage);
}
