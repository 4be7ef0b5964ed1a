// A step of the build: puts in dist/ the empty database that the embedded database starts from.
// It depends only on PGlite's version and on the code that packs it, so it is cached between builds.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const embedded = join(root, 'dist/src/platform/database/embedded');
const { PACKED_CLUSTER, packCluster, writeEmptyCluster } = require(join(embedded, 'empty-cluster'));

const INPUTS = [
  join(root, 'node_modules/@electric-sql/pglite/package.json'),
  join(embedded, 'create-cluster.js'),
  join(embedded, 'empty-cluster.js'),
];

async function main() {
  const key = createHash('sha256').update(Buffer.concat(INPUTS.map((file) => fs.readFileSync(file))));
  const cached = join(root, 'node_modules/.cache', `taba-cluster-${key.digest('hex').slice(0, 16)}`);
  if (!fs.existsSync(cached)) {
    const draft = `${cached}-${process.pid}`;
    fs.rmSync(PACKED_CLUSTER, { force: true });
    fs.mkdirSync(draft, { recursive: true });
    await writeEmptyCluster(draft);
    fs.writeFileSync(`${draft}.json`, packCluster(draft));
    fs.renameSync(`${draft}.json`, cached);
    fs.rmSync(draft, { recursive: true });
  }
  fs.copyFileSync(cached, PACKED_CLUSTER);
}

// The rest of the build is still of use on a host that is too small for initdb, and has a Postgres server.
main().catch((error) =>
  console.error(`The empty embedded database is left out of this build: ${error.message}`),
);
