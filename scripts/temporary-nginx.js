// For tests and benchmarks: deploy/nginx.conf, changed only in its addresses and paths.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

/** Writes the configuration to `folder`, where access.log will be too. Gives the arguments that run nginx on it. */
function nginxArguments(folder, port, upstreamPorts, edit = (configuration) => configuration) {
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${join(folder, name)};`,
  );
  const configuration = edit(readFileSync(join(__dirname, '../deploy/nginx.conf'), 'utf8'))
    .replace(/server taba:3000(.*)/, (_line, rest) =>
      upstreamPorts.map((each) => `server 127.0.0.1:${each}${rest}`).join('\n'),
    )
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('access_log /dev/stdout', `${tempPaths.join(' ')} access_log ${join(folder, 'access.log')}`);
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  const directives = `daemon off; master_process off; pid ${join(folder, 'pid')};`;
  return ['-e', 'stderr', '-c', join(folder, 'nginx.conf'), '-g', directives];
}

module.exports = { nginxArguments };
