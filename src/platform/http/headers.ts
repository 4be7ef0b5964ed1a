import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '../settings/settings';

const PREFLIGHT_CACHE_SECONDS = 7200;

const POLICY = {
  defaultSrc: ["'self'"],
  // Swagger UI styles itself inline, and embeds its icons.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  baseUri: ["'self'"],
};

const securityHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: { ...POLICY, frameAncestors: ["'self'"] } },
  // Other sites show our boards in <img>.
  crossOriginResourcePolicy: { policy: 'cross-origin' },
  // That is for whatever terminates TLS to decide.
  strictTransportSecurity: false,
  // Each header costs every request, and these matter only to browsers and plug-ins that are gone.
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** Lets any site put an answer in an iframe. That is safe only for a page on which a click can change nothing. */
export const allowFraming: RequestHandler[] = [
  helmet.contentSecurityPolicy({ useDefaults: false, directives: POLICY }),
  (_request, response, next) => {
    response.removeHeader('X-Frame-Options');
    next();
  },
];

/** Answers depend on the token, and change with every move. */
const cacheHeaders: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'private, no-cache');
  next();
};

export const commonHeaders = ({ corsOrigins }: Settings): RequestHandler[] => [
  securityHeaders,
  cacheHeaders,
  cors({
    origin: corsOrigins,
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: 'ETag,Location,Date,Retry-After,X-Request-Id,Content-Disposition',
    maxAge: PREFLIGHT_CACHE_SECONDS,
  }),
];
