import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeEach } from '@jest/globals';
import { sql } from 'kysely';
import { operationsOf } from '../../api';
import { adoptBundled } from '../../remotes/bundled';
import { shellOffer, uploadOf, type buildOf } from '../../remotes/testing/sampleBuilds';
import { startTestServer } from '../../testing/testServer';
import { registerPortal } from '../registerPortal';

type Build = ReturnType<typeof buildOf>;

/** A server in front of a temporary workspace. Each test starts with a built shell and no remote. */
export async function samplePortal(env: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'patchbay-portal-'));
  const token = 'the-operator-of-the-tests';
  const server = await startTestServer({
    env: { PATCHBAY_OPERATOR_TOKEN: token, ...env },
    extend: (app, { database, config }) =>
      registerPortal(app, database.as(null), { root, demo: false, api_url: config.apiUrl }),
  });
  const operator = server.client(token);
  const warnings: string[] = [];

  const write = (path: string, content: string | Buffer) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  const remove = (path: string) => rmSync(join(root, path), { recursive: true });
  const restart = () =>
    adoptBundled(
      server.database,
      { root, operations: operationsOf(server.services) },
      {
        warn: (text: unknown) => void warnings.push(String(text)),
      },
    );
  const get = (url: string, headers = {}) => server.app.inject({ url, headers });
  const registry = async () => (await get('/registry.json')).json().remotes;

  beforeEach(async () => {
    await sql`truncate remotes, remote_releases, remote_log, remote_tokens cascade`.execute(
      server.database.owner,
    );
    remove('.');
    warnings.length = 0;
    const chunks = ['auth', 'console', 'data'].map((chunk) => [chunk, [`assets/${chunk}.js`]]);
    write('shell/dist/index.html', '<html><head><title></title></head><body>Shell</body></html>');
    write('shell/dist/chunks.json', JSON.stringify(Object.fromEntries(chunks)));
    write('shell/dist/offer.json', JSON.stringify(shellOffer));
    await restart();
  });
  afterAll(() => remove('.'));

  return {
    ...server,
    root,
    token,
    operator,
    warnings,
    write,
    remove,
    restart,
    get,
    registry,
    /** The live version of each remote, then the one that it falls back to. */
    versions: async () =>
      (await registry()).map(({ version, previous }) =>
        [version, previous?.version].filter(Boolean).join(' > '),
      ),
    /** Puts a build on disk, as if it came with the server. */
    bundle: ({ release, files }: Build) => {
      for (const [file, content] of Object.entries({ ...files, 'release.json': JSON.stringify(release) }))
        write(`${release.name}/dist/${file}`, content);
    },
    publish: (build: Build, more = {}, client = operator) =>
      client.send('POST', `/operator/v1/remotes/${build.release.name}/releases`, {
        ...uploadOf(build),
        ...more,
      }),
    command: (name: string, action: string, body = {}) =>
      operator.send('POST', `/operator/v1/remotes/${name}/${action}`, body),
  };
}
