import type { NestExpressApplication } from '@nestjs/platform-express';
import express from 'express';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { folderOf } from '../../platform/http/proxies';
import { PACKAGE_ROOT } from '../../platform/settings/package';
import { Settings } from '../../platform/settings/settings';

const FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** The web page is only files. It uses the public API like any other client. */
export function servePage(app: NestExpressApplication): void {
  const routes = app.getHttpAdapter().getInstance();
  routes.get('/play', async (request, response) => {
    const page = await readFile(join(FOLDER, 'index.html'), 'utf8');
    response.send(
      page
        .replace('<html', `<html data-sign-up="${app.get(Settings).isSignUpOpen ? 'open' : 'closed'}"`)
        .replaceAll('href="./', `href="${folderOf(request, 'play')}`)
        .replaceAll('src="./', `src="${folderOf(request, 'play')}`),
    );
  });
  routes.use('/play', express.static(FOLDER));
}
