import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from './workspace';

const dependenciesOf = (folder: string): [string, string][] =>
  Object.entries(
    JSON.parse(readFileSync(join(workspaceRoot, folder, 'package.json'), 'utf8')).dependencies ?? {},
  );

// npm reads only the root's list when it installs the tarball or the repository.
test('the root package depends on exactly what the server and the switch need to run', () => {
  const needed = ['server', 'switch']
    .flatMap(dependenciesOf)
    .filter(([name]) => !name.startsWith('@patchbay/'));
  expect(Object.fromEntries(dependenciesOf('.'))).toEqual(Object.fromEntries(needed));
});
