import type { NestExpressApplication } from '@nestjs/platform-express';
import type { OpenAPIObject } from '@nestjs/swagger';
import type { Request, Router } from 'express';
import swaggerUi from 'swagger-ui-express';
import { folderOf, proxyPrefix } from '../../platform/http/proxies';
import { createDocument, toYaml } from './document';
import { postmanCollection } from './postman';
import { swaggerView } from './swagger-view';

declare const tabaRoot: URL;

/** Runs in the browser, from its source. The contract's paths begin at our root, which a proxy may have moved. */
const underOurRoot = (request: { url: string }): object => {
  const url = new URL(request.url, tabaRoot);
  if (url.origin === tabaRoot.origin) request.url = tabaRoot.href + url.pathname.slice(1) + url.search;
  return request;
};

const UI_OPTIONS: swaggerUi.SwaggerUiOptions = {
  customSiteTitle: 'Taba API',
  customCssUrl: '../play/docs/swagger.css',
  swaggerOptions: {
    url: '/docs/openapi.json',
    layout: 'BaseLayout',
    requestInterceptor: underOurRoot,
    defaultModelsExpandDepth: 0,
    // The default sends the document's address to a validator on another host.
    validatorUrl: null,
  },
};

/** Our script, from web/docs, takes the place of the one for Swagger UI's top bar, which is large and of no use here. */
const PAGE = swaggerUi
  .generateHTML(undefined, UI_OPTIONS)
  .replace('src="./swagger-ui-standalone-preset.js"', 'type="module" src="../play/docs/swagger.js"')
  .replace('<title>', '<meta name="viewport" content="width=device-width, initial-scale=1"><title>');

const ADDRESS = 'ADDRESS_OF_THE_SERVER';

const addressOf = (request: Request): string =>
  `${request.protocol}://${request.host}${proxyPrefix(request)}`;

/** Computes a value when it is first asked for, and keeps it. */
function lazy<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** Nothing here is built until someone asks for it, so that it does not slow the start. */
export function serveDocs(routes: Router, app: NestExpressApplication): void {
  const contract = lazy(() => createDocument(app));
  const collection = lazy(() => postmanCollection(contract()));

  /** The text is made once, and each reader's address is put into it. A JSON string is also one in YAML. */
  function serveContract(path: string, type: string, print: (contract: OpenAPIObject) => string): void {
    const halves = lazy(() =>
      print({ ...contract(), servers: [{ url: ADDRESS }] })
        .split(new RegExp(`"?${ADDRESS}"?`))
        .map((half) => Buffer.from(half)),
    );
    routes.get(path, (request, response) => {
      const [head, tail] = halves();
      const address = Buffer.from(JSON.stringify(addressOf(request)));
      response.type(`${type}; charset=utf-8`).send(Buffer.concat([head, address, tail]));
    });
  }

  serveContract('/openapi.json', 'application/json', (each) => JSON.stringify(each));
  serveContract('/openapi.yaml', 'application/yaml', toYaml);
  const view = lazy(() => Buffer.from(JSON.stringify(swaggerView(contract()))));
  routes.get('/docs/openapi.json', (_request, response) => response.type('json').send(view()));
  routes.get('/postman.json', (request, response) => response.json(collection()(addressOf(request))));
  routes.get('/', (_request, response) => response.redirect('docs'));
  routes.get('/docs', (request, response) =>
    response.send(PAGE.replace('<head>', `<head><base href="${folderOf(request, 'docs')}">`)),
  );
  // Swagger UI's own index shows its sample API.
  routes.get('/docs/index.html', (_request, response) => response.redirect('./'));
  routes.use('/docs', swaggerUi.serveFiles(undefined, UI_OPTIONS));
}
