import { parse } from 'yaml';
import { Settings } from '../../src/platform/settings/settings';
import { readText } from '../support/working-copy';
import { ADMIN_KEY } from '../support/operator';

/** nginx.conf and the Postgres service depend on these, so the image and compose.yaml decide them. */
const FIXED = ['DATABASE_LISTEN_URL', 'DATABASE_URL', 'DATA_DIR', 'HOST', 'PORT'];

/** An instance's environment, with `${NAME:-default}` and `${NAME:+replacement}` filled in as Compose does. */
function environmentFrom(shell) {
  const text = readText('compose.yaml').replace(/\$\{(\w+):([-+])(.*?)}/g, (_match, name, sign, word) =>
    sign === '-' ? shell[name] || word : shell[name] ? word : '',
  );
  const { environment } = parse(text, { merge: true }).services.taba;
  return Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, String(value ?? '')]));
}

describe('compose.yaml', () => {
  it('passes on every setting that the code reads', () => {
    const names = new Set<string>();
    new Settings(new Proxy({}, { get: (_target, name) => void names.add(String(name)) }));
    const isPassedOn = (name) =>
      environmentFrom({ [name]: 'given' })[name] === (name === 'LANGUAGES_DIR' ? '/languages' : 'given');
    expect([...names].filter((name) => !isPassedOn(name)).sort()).toEqual(FIXED);
  });

  it('closes the server when told to, and otherwise keeps the defaults', () => {
    const closed = new Settings(environmentFrom({ ADMIN_KEYS: ADMIN_KEY, SIGNUP: 'closed' }));
    expect(closed).toMatchObject({ adminKeys: [ADMIN_KEY], isSignUpOpen: false });
    expect(new Settings(environmentFrom({}))).toEqual(
      new Settings({ DATABASE_URL: 'postgres://taba@postgres/taba', TRUST_PROXY: '1' }),
    );
  });
});
