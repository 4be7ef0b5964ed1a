export type { Api } from './api.js';
export type { ConnectionState, Timings } from './connection.js';
export { TabaError, type TabaErrorCode } from './error.js';
export type { components, operations, paths } from './generated.js';
export type { Seek } from './seek.js';
export { type GuestOptions, Taba, type TabaOptions } from './taba.js';
export type { Table, TableOptions } from './table.js';
export * from './types.js';
