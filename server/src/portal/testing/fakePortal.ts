import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Fastify from 'fastify';
import { sendProblem } from '../../core/http/errors';
import { notFound } from '../../core/http/Problem';
import { registerPortal } from '../registerPortal';

/** A release in which each route has a module, and a file, of the same name. */
export function releaseOf(name: string, routes: [module: string, role: string, path: string][] = []) {
  const files = ['entry.js', ...routes.map(([module]) => `${module}.js`)];
  return {
    format: 1,
    name,
    version: '1.0.0-abc',
    entry: { file: 'entry.js', global: name },
    routes: routes.map(([module, role, path]) => ({ module, role, path })),
    navigation: [],
    slots: [],
    modules: Object.fromEntries(
      routes.map(([module]) => [module, { files: [`${module}.js`], shellChunks: ['data'] }]),
    ),
    files: Object.fromEntries(files.map((file) => [file, 'sha384-0'])),
  };
}

/** Serves a temporary folder that holds a built shell. */
export async function fakePortal() {
  const root = mkdtempSync(join(tmpdir(), 'patchbay-portal-'));
  let clock = 0;
  const write = (path: string, content: string | Buffer) => {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    // Two writes in a test can fall within one tick of the file system's clock, as two builds cannot.
    utimesSync(file, ++clock, clock);
  };
  const remove = (path: string) => rmSync(join(root, path), { recursive: true });
  const chunks = ['auth', 'console', 'data'].map((chunk) => [chunk, [`assets/${chunk}.js`]]);
  write('shell/dist/index.html', '<html><head></head><body>Shell</body></html>');
  write('shell/dist/chunks.json', JSON.stringify(Object.fromEntries(chunks)));

  const warnings: string[] = [];
  const stream = { write: (line: string) => warnings.push(JSON.parse(line).msg) };
  const app = Fastify({ logger: { level: 'warn', stream }, frameworkErrors: sendProblem });
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(() => Promise.reject(notFound('route')));
  await registerPortal(app, root, { demo: false });

  return {
    write,
    remove,
    warnings,
    build: (release: { name: string }) => write(`${release.name}/dist/release.json`, JSON.stringify(release)),
    get: (url: string, headers = {}) => app.inject({ url, headers }),
    close: () => app.close().finally(() => remove('.')),
  };
}
