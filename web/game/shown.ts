import type { Frame, Table } from 'taba-client';

/** What the element has on screen. */
export interface Shown {
  table: Table;
  frame: Frame;
  /** For a request about this game. */
  params: { path: { id: string }; query: { invite?: string } };
}
