import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { workspaceRoot } from './workspace';

// `lerna run build --since` asks Nx this same question about the files that a branch changed.
function affectedBy(file: string): string[] {
  const args = [
    join(workspaceRoot, 'node_modules/nx/dist/bin/nx.js'),
    'show',
    'projects',
    '--affected',
    '--json',
  ];
  const output = execFileSync(process.execPath, [...args, '--with-target=build', `--files=${file}`], {
    cwd: workspaceRoot,
  });
  return JSON.parse(String(output)).sort();
}

test.each([
  ['mf-devices/remote.config.ts', ['@patchbay/mf-devices']],
  ['shell/src/main.tsx', ['@patchbay/shell']],
  ['server/src/app.ts', ['@patchbay/server']],
])('a change to %s builds only %s', (file, packages) => {
  expect(affectedBy(file)).toEqual(packages);
});
