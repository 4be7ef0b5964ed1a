// Swagger UI's own resolver for OpenAPI 3.1 takes seconds at load, and again for each operation that is opened.
// Our contract refers only to its own components, and never in a circle, so plain substitution is enough.

type Node = Record<string, unknown>;

const nodeAt = (contract: Node, path: string[]): unknown =>
  path.reduce<unknown>((node, key) => (node as Node | undefined)?.[key], contract);

function resolved(contract: Node, node: unknown): unknown {
  if (Array.isArray(node)) return node.map((item) => resolved(contract, item));
  if (typeof node !== 'object' || node === null) return node;
  const { $ref, ...fields } = node as Node;
  const target = typeof $ref === 'string' ? (nodeAt(contract, $ref.split('/').slice(1)) as Node) : {};
  return Object.fromEntries(
    Object.entries({ ...target, ...fields }).map(([key, value]) => [key, resolved(contract, value)]),
  );
}

/** The part of the contract at `path`, with every `$ref` replaced by what it refers to. */
export const resolveSubtree = (contract: Node, path: string[]): Promise<{ spec: unknown; errors: never[] }> =>
  Promise.resolve({ spec: resolved(contract, nodeAt(contract, path)), errors: [] });
