import { readPostgresUrl } from './postgres-url';
import { Settings } from './settings';

const BASE = 'postgres://taba:hunter2@db.example.org:6543/games';
const ADDRESS = { host: 'db.example.org', port: '6543', user: 'taba', password: 'hunter2', dbname: 'games' };

describe('a Postgres URL', () => {
  it.each([
    [`${BASE}?dbname=other&port=1&user=u&host=h`, { dbname: 'other', port: '1', user: 'u', host: 'h' }],
    [`${BASE}?sslmode=disable&sslmode=require`, { sslmode: 'require' }],
    [`${BASE}?password=a+b%26c#d`, { password: 'a+b&c#d' }],
    [`${BASE}?options=-c+search_path%3Dtaba`, { options: '-c search_path=taba' }],
    [`${BASE}?sslmode=&`, {}],
    [`${BASE}%40home`, { dbname: 'games@home' }],
    [BASE.replace('hunter2', 'a,b%2Fc'), { password: 'a,b/c' }],
    [BASE.replace('db.example.org', '[::1]'), { host: '::1' }],
  ])('%s is read as libpq reads it', (url, parameters) => {
    expect(readPostgresUrl(url, {})).toEqual({
      parameters: { ...ADDRESS, ...parameters },
      ignored: [],
    });
  });

  it('takes from the environment only what it leaves out', () => {
    const env = { PGSSLMODE: 'verify-full', PGCHANNELBINDING: 'require', PGHOST: '/run' };
    expect(readPostgresUrl(`${BASE}?sslmode=require`, env).parameters).toEqual({
      ...ADDRESS,
      sslmode: 'require',
      channel_binding: 'require',
    });
    expect(readPostgresUrl(`${BASE}?ssl=0`, env).parameters).not.toHaveProperty('sslmode');
    expect(readPostgresUrl('postgres:///games', env).parameters.host).toBe('/run');
    expect(() => readPostgresUrl(BASE, { PGCHANNELBINDING: 'yes' })).toThrow('PGCHANNELBINDING must have');
    expect(() => readPostgresUrl(BASE, { PGSSLCRL: 'revoked.pem' })).toThrow('PGSSLCRL must not');
  });

  it.each([
    ['sslmode=require&channel_binding=require&options=endpoint%3Dep-1&connect_timeout=15', []],
    ['sslmode=require&supa=base-pooler.x', ['supa']],
    ['pgbouncer=true&connection_limit=1&schema=public', ['pgbouncer', 'connection_limit', 'schema']],
    ['sslmode=verify-full&target_session_attrs=read-write', ['target_session_attrs']],
    ['host=/cloudsql/project:region:instance&sslmode=disable', []],
  ])('with a host\'s "%s" is taken, and what has no effect is named', (query, ignored) => {
    expect(readPostgresUrl(`${BASE}?${query}`, {}).ignored).toEqual(ignored);
  });

  it.each([
    [`${BASE}?sslmod=require`, 'set sslmod,'],
    [`${BASE}?hostaddr=10.0.0.1`, 'set hostaddr,'],
    [`${BASE}?require_auth=scram-sha-256`, 'set require_auth,'],
    [`${BASE}?sslcrl=revoked.pem`, 'set sslcrl,'],
    [`${BASE}?sslmode=allow`, 'as its sslmode'],
    [`${BASE}?constructor`, 'set constructor,'],
    [`${BASE}?schema=other`, 'public as its schema'],
    [`${BASE}?gssencmode=require`, 'disable or prefer as its gssencmode'],
    [`${BASE}?target_session_attrs=standby`, 'as its target_session_attrs'],
    [`${BASE}?statement_timeout=5s`, 'a whole number as its statement_timeout'],
    ['postgres://taba:hunter2@host1:5432,host2:5432/games', 'one host'],
    ['postgres://host1,host2/games', 'one host'],
    ['postgres:///games?host=host1&port=5432,5433', 'a whole number as its port'],
    ['postgres://taba:a,b/hunter2@host/games', 'percent-encoded'],
    ['postgres://taba:1?hunter2@host/games', 'percent-encoded'],
    ['postgres://taba:1#hunter2@host/games', 'percent-encoded'],
  ])('%s is refused for its true reason, without its password', (url, reason) => {
    for (const name of ['DATABASE_URL', 'DATABASE_LISTEN_URL']) {
      const read = (): Settings => new Settings({ [name]: url });
      expect(read).toThrow(new RegExp(`^${name} must.*${reason}`));
      expect(read).not.toThrow('hunter2');
    }
  });
});
