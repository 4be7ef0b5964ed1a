// The types that are generated from openapi.yaml, for the Swagger UI plugins in web/docs.
export type { components } from 'taba-client';
