import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { frozenBuild, Portal, root, seededDemo, serveFrozenDemo } from './Portal';

/** Playwright's `globalSetup`. Seeding takes half a minute, so it is done once, and each portal gets a copy. */
export default async function prepareDemo() {
  for (const folder of [frozenBuild, seededDemo]) rmSync(folder, { recursive: true, force: true });
  const built = readdirSync(root).filter((name) =>
    /^(mf-.*|shell|kit|gallery|server|switch|tooling)$/.test(name),
  );
  const others = [
    'package.json',
    'tooling/bin',
    'server/package.json',
    'server/migrations',
    'server/summaries',
    'server/fonts',
  ];
  for (const path of [...built.map((name) => `${name}/dist`), ...others])
    cpSync(join(root, path), join(frozenBuild, path), { recursive: true });

  const portal = await Portal.start(serveFrozenDemo);
  await portal.signal('SIGTERM');
  cpSync(portal.dataDir, seededDemo, { recursive: true });
  await portal.discard();
}
