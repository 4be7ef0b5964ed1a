import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './process';

export const readText = (file) => readFileSync(join(ROOT, file), 'utf8');

/** A page's `bash` blocks, as printed but for the server's address. */
export const bashBlocks = (file, url) =>
  [...readText(file).matchAll(/^```bash\n(.*?)^```/gms)].map((match) =>
    match[1].replaceAll('http://127.0.0.1:3000', url),
  );
