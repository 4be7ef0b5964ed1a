import type { RequestHandler } from 'express';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sendTagged } from '../../platform/http/etag';

const LARGE_FILES = ['/swagger-ui-bundle.js', '/swagger-ui.css'];

async function gzipped(file: string): Promise<Buffer> {
  const path = createRequire(require.resolve('swagger-ui-express')).resolve(`swagger-ui-dist${file}`);
  return promisify(gzip)(await readFile(path), { level: 9 });
}

/** Swagger UI's own files come to 2 MB. Each is compressed once, when first asked for, and all readers share the result. */
export function gzippedSwaggerAssets(): RequestHandler {
  const cache = new Map<string, Promise<Buffer>>();
  return async (request, response, next) => {
    const { method, path } = request;
    if (!LARGE_FILES.includes(path) || !['GET', 'HEAD'].includes(method)) return next();
    response.vary('Accept-Encoding');
    if (!request.acceptsEncodings('gzip')) return next();
    const bytes = cache.get(path) ?? gzipped(path);
    cache.set(path, bytes);
    const body = await bytes.catch((error: unknown) => {
      cache.delete(path);
      throw error;
    });
    sendTagged(response.setHeader('Content-Encoding', 'gzip'), extname(path), body);
  };
}
