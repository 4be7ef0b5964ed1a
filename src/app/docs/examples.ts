import type { Example, Operation } from './operations';
import recorded from './recorded-answers.json';

// `npm run generate` records these from the running service: see scripts/examples/record.js.

/** By name. */
export const RECORDED_EXAMPLES: Record<string, Example> = recorded.examples;

/** By operation id and status, the names of an answer's examples. */
const NAMES: Record<string, Record<string, string[] | undefined> | undefined> = recorded.answers;

/** Gives each of an operation's answers its examples. A route that has not been recorded yet gets none. */
export function addExamples({ operationId, responses }: Operation): void {
  for (const [status, { content = {} }] of Object.entries(responses)) {
    const references = NAMES[operationId]?.[status]?.map(
      (name) => [name, { $ref: `#/components/examples/${name}` }] as const,
    );
    if (references)
      for (const media of Object.values(content)) media.examples = Object.fromEntries(references);
  }
}
