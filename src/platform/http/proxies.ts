import type { Request, RequestHandler, Response } from 'express';
import ipaddr from 'ipaddr.js';

const FORWARDED_PORT = /(?:\[([\da-f:.]+)\]|(\d+(?:\.\d+){3}))(?::\d+)?/gi;
const PREFIX = /^(?:\/[\w~-][\w.~-]*)+(?=\/?$)/;
const PROXY_HEADER = /^(x-forwarded-.*|forwarded|x-real-ip|via)$/;
const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal'];

/** Whether a request comes straight from this machine or a private network: not through a proxy, nor from a web page. */
export function isInternal({ headers, socket: { remoteAddress } }: Request): boolean {
  // A page sends no Origin to its own site, or for an image. "none" is an address that a person typed.
  const isFromPage = 'origin' in headers || (headers['sec-fetch-site'] ?? 'none') !== 'none';
  if (isFromPage || Object.keys(headers).some((name) => PROXY_HEADER.test(name))) return false;
  return remoteAddress !== undefined && PRIVATE_RANGES.includes(ipaddr.process(remoteAddress).range());
}

/** Some gateways add the client's port, which would make each connection a new caller. */
export const dropForwardedPorts: RequestHandler = ({ headers }, _response, next) => {
  const forwarded = headers['x-forwarded-for'];
  if (typeof forwarded === 'string') headers['x-forwarded-for'] = forwarded.replace(FORWARDED_PORT, '$1$2');
  next();
};

/** The path under which a proxy says that it serves us, such as `/taba`, or '' if there is none. */
export const proxyPrefix = (request: Request): string =>
  PREFIX.exec(request.get('X-Forwarded-Prefix') ?? '')?.[0] ?? '';

/** Sets `Location` to one of our paths, as the caller must write it. */
export function locate(response: Response, path: string): void {
  response.setHeader('Location', proxyPrefix(response.req) + path);
}

/** A relative link from a page to its own folder, which works under any proxy's prefix. */
export const folderOf = ({ path }: Request, name: string): string => (path.endsWith('/') ? './' : `${name}/`);
