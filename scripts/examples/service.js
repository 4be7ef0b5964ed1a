// Starts the built service on a new embedded database, beside the one server that it calls out to.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, rmSync } = require('node:fs');
const { createServer } = require('node:http');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { exportJWK, generateKeyPair, SignJWT } = require('jose');

const MAIN = join(__dirname, '../../dist/src/main.js');
const ADMIN_KEY = 'the-admin-key-of-the-example-server';
const [ISSUER, AUDIENCE] = ['https://id.example.org', 'taba'];

/** It answers everything with its public key, and so is both an identity provider and a webhook's receiver. */
async function startPeer() {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
  const server = createServer((_request, response) => response.end(keys)).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  return {
    peerUrl: `http://127.0.0.1:${server.address().port}`,
    idToken: (claims) =>
      new SignJWT({ iss: ISSUER, aud: AUDIENCE, ...claims })
        .setProtectedHeader({ alg: 'ES256' })
        .sign(privateKey),
  };
}

const urlOf = (child) =>
  new Promise((resolve, reject) => {
    let output = '';
    child.once('exit', () => reject(new Error(`The service stopped: ${output}`)));
    child.stdout.on('data', (text) => {
      const url = /Docs: (\S+)\/docs/.exec((output += text))?.[1];
      if (url) resolve(url);
    });
  });

async function withService(use) {
  const peer = await startPeer();
  const folder = mkdtempSync(join(tmpdir(), 'taba-examples-'));
  // None of the developer's own settings, so never their database.
  const env = {
    PORT: '0',
    DATA_DIR: folder,
    LOG_LEVEL: 'error',
    SOLVER_PRELOAD: 'false',
    ADMIN_KEYS: ADMIN_KEY,
    OIDC_ISSUER: ISSUER,
    OIDC_AUDIENCE: AUDIENCE,
    OIDC_JWKS_URL: peer.peerUrl,
  };
  // Optimising the database's WebAssembly would take longer than the recording.
  const flags = ['--liftoff-only', '--require', join(__dirname, 'preload.js')];
  const child = spawn(process.execPath, [...flags, MAIN], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    return await use({ ...peer, url: await urlOf(child), admin: { token: ADMIN_KEY } });
  } finally {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
}

module.exports = { withService };
