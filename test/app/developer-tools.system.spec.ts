import { appendFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from '../../scripts/temporary-postgres';
import { Api } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { launch, ROOT, run } from '../support/process';
import { untilReady } from '../support/server';
import { until } from '../support/waiting';
import { copyOfProject, succeed } from '../support/working-copy';

const CONTROLLER = `import { Body, ConflictException, Controller, Get, Logger, NotFoundException, Post, Query } from '@nestjs/common';
import { IsInt, IsString, Min } from 'class-validator';

class ScoreDto {
  @IsString() name!: string;
  @IsInt() @Min(0) points!: number;
}

@Controller('scores')
export class ScoresController {
  private readonly logger = new Logger(ScoresController.name);

  @Get()
  list(@Query('page') page: number): object {
    return { edition: 'first', page };
  }

  @Post()
  add(@Body() score: ScoreDto): object {
    if (score.name === 'gone') throw new NotFoundException('no such scorer');
    if (score.name === 'twice') throw new ConflictException('scored already');
    if (score.name === 'crash') throw new Error('crashed');
    this.logger.log('scored');
    return score;
  }
}
`;

function installedCopy() {
  const cwd = copyOfProject();
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  return cwd;
}

describe('a plain controller from nest generate, under npm run start:dev', () => {
  let file, output, url, token;
  const call = async (path, body?, headers = { Authorization: `Bearer ${token}` }) => {
    const answer = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers,
    });
    return { http: answer.status, ...(await answer.json()) };
  };

  beforeAll(async () => {
    const cwd = installedCopy();
    for (const kind of ['module', 'controller']) await succeed(cwd, 'npx', 'nest', 'g', kind, 'scores');
    await succeed(cwd, 'npx', 'jest', '--selectProjects=unit', '--testPathPatterns=scores');
    writeFileSync((file = join(cwd, 'src/scores/scores.controller.ts')), CONTROLLER);

    const env = { ...(await serverDatabase()).env, PORT: String(await freePort()), SOLVER_PRELOAD: 'false' };
    // In a process group of its own, since npm, the watcher and the service must all stop.
    const watcher = launch(
      'npm',
      ['run', 'start:dev', '--ignore-scripts', '--', '--path', 'tsconfig.build.json'],
      { cwd, env, detached: true },
    );
    defer(() => process.kill(-watcher.pid, 'SIGKILL'));
    [output, url] = [watcher.output, await untilReady(watcher)];
    ({ token } = await new Api(url).newPlayer());
  });

  it('answers with a token, and refuses without one, as the contract then says', async () => {
    expect(await call('/scores?page=2')).toEqual({ http: 200, edition: 'first', page: 2 });
    expect(await call('/scores', undefined, {})).toMatchObject({ http: 401, code: 'unauthenticated' });
    expect((await call('/openapi.json')).paths['/scores'].get.security).toEqual([{ token: [] }]);
  });

  it('checks its body with class-validator, within the ordinary limit', async () => {
    expect(await call('/scores', { name: 'a', points: 1 })).toEqual({ http: 201, name: 'a', points: 1 });
    expect((await call('/scores', { name: 'a', points: -1, extra: 1 })).errors).toEqual([
      { pointer: '/extra', detail: 'extra is not known here, where the names are: name, points' },
      { pointer: '/points', detail: 'points must not be less than 0' },
    ]);
    expect(await call('/scores', { name: 'a'.repeat(20_000) })).toMatchObject({
      http: 413,
      code: 'too-large',
    });
  });

  it("turns Nest's exceptions into problem documents", async () => {
    expect(await call('/scores', { name: 'gone', points: 1 })).toMatchObject({
      http: 404,
      code: 'not-found',
      detail: 'no such scorer',
    });
    expect(await call('/scores', { name: 'twice', points: 1 })).toMatchObject({
      http: 409,
      status: 409,
      detail: 'scored already',
    });
  });

  it("logs through Nest's Logger, and a crash with its line in the source", async () => {
    await call('/scores', { name: 'a', points: 1 });
    expect(await call('/scores', { name: 'crash', points: 1 })).toMatchObject({
      http: 500,
      code: 'internal',
    });
    await until(() => output.stdout.includes('request failed'));
    const line = CONTROLLER.split('\n').findIndex((text) => text.includes('crashed')) + 1;
    expect(output.stdout).toContain(`scores.controller.ts:${line}:`);
    expect(output.stdout).toMatch(/"level":30,.*"context":"ScoresController","msg":"scored"/);
  });

  it('is reloaded when its file changes', async () => {
    writeFileSync(file, CONTROLLER.replace('first', 'second'));
    expect(await until(async () => (await call('/scores').catch(() => ({}))).edition === 'second')).toBe(
      true,
    );
  });
});

it('an entity that gains a column fails the check, until its migration is generated', async () => {
  const cwd = installedCopy();
  // The compiled entity is changed, and the new migration compiled alone, which saves building everything twice.
  const column = "require('typeorm').Column('text', { nullable: true })(PlayerEntity.prototype, 'motto');";
  appendFileSync(join(cwd, 'dist/src/players/player.entity.js'), `\n${column}`);
  const npm = (...args) => run('npm', ['run', ...args], { cwd, env: { npm_config_ignore_scripts: 'true' } });

  expect(await npm('migration:check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('ADD "motto" text'),
  });
  expect((await npm('migration:generate', '--', 'migrations/motto')).status).toBe(0);
  const [made] = readdirSync(join(cwd, 'migrations')).filter((name) => /^\d+-motto\.ts$/.test(name));
  await succeed(cwd, 'npx', 'esbuild', `migrations/${made}`, '--format=cjs', '--outdir=dist/migrations');
  expect((await npm('migration:check')).status).toBe(0);
});

it('the lint names each way to break the layout', async () => {
  const cwd = installedCopy();
  const imports = {
    'src/games/game.ts': '../pictures/drawing/svg',
    'src/ratings/ratings.service.ts': '../matchmaking/seeks',
    'src/players/caller.ts': '../scores/scores',
    'src/scores/scores.ts': 'node:fs',
    'src/engine/core/throws.ts': '../../platform/text/secrets',
    'src/pictures/boards/scene.ts': '../../engine/rulesets/hyena/model',
    'src/players/players.controller.ts': './players.repository',
    'web/api/types.ts': './probe',
    'web/api/probe.ts': './types',
  };
  for (const [file, imported] of Object.entries(imports)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    appendFileSync(join(cwd, file), `import '${imported}';\n`);
  }
  const { status, stdout } = await run('npx', ['depcruise', 'src', 'web', '--output-type', 'err'], { cwd });
  expect(status).not.toBe(0);
  for (const fault of [
    'imports-upward: src/games/game.ts',
    'imports-upward: src/ratings/ratings.service.ts',
    'imports-upward: src/players/caller.ts',
    'impure-import: src/engine/core/throws.ts',
    'names-a-game: src/pictures/boards/scene.ts',
    'controller-uses-repository: src/players/players.controller.ts',
    'circle-of-files: web/api/',
  ])
    expect(stdout).toContain(fault);
});
