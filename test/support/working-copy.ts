import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './database';
import { ROOT, run } from './process';

export async function succeed(cwd, command, ...args) {
  const { status, stdout, stderr } = await run(command, args, { cwd });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}: ${stdout}${stderr}`);
  return stdout.trim();
}

/** The project's files as they are now, with nothing installed or built. */
export function copyOfProject() {
  const folder = scratchFolder();
  const files = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const file of files
    .trim()
    .split('\n')
    .filter((file) => existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

export const readText = (file) => readFileSync(join(ROOT, file), 'utf8');

/** A page's `bash` blocks, as printed but for the server's address. */
export const bashBlocks = (file, url) =>
  [...readText(file).matchAll(/^```bash\n(.*?)^```/gms)].map((match) =>
    match[1].replaceAll('http://127.0.0.1:3000', url),
  );
