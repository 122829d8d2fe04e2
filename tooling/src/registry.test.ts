// Patchbay's names are not ours on npm, so whatever asked the registry for one would run a stranger's code.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const files = execFileSync('git', ['ls-files'], { encoding: 'utf8' })
  .split('\n')
  .filter(
    (file) => existsSync(file) && !/(\.png|\.backup|package-lock\.json|registry\.test\.ts)$/.test(file),
  );

const downloads =
  /\b(npx|npm (exec|x|create|init)|[py]\w+ dlx) +(-\S+ +)*[\w@]|npm (i|install|add|update)( +-\S+)* +@?patchbay/;

test.each([
  ['npx patchbay remote publish', true],
  ['npm exec -- patchbay', true],
  ['npx --yes patchbay', true],
  ['npx --yes "$PATCHBAY_URL/kit/patchbay.tgz" remote new', false],
  ['npm install --global patchbay', true],
  ['npm i @patchbay/shared-ui', true],
  ['npm install --global ./patchbay-0.1.0.tgz', false],
])('"%s" may download: %s', (command, expected) => {
  expect(downloads.test(command)).toBe(expected);
});

test('no doc, template or message has a command that downloads a package by its name', () => {
  // The changelog has to name the command that it tells people to give up.
  const searched = files.filter((file) => file !== 'CHANGELOG.md');
  expect(searched).toContain('docs/remotes.md');
  expect(searched.filter((file) => downloads.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('our packages name each other by path, also in a remote that is copied out of the repository', () => {
  const ours = files
    .filter((file) => file.endsWith('package.json'))
    .map((file) => JSON.parse(readFileSync(file, 'utf8')))
    .flatMap((manifest) => Object.entries({ ...manifest.dependencies, ...manifest.devDependencies }))
    .filter(([name]) => /^@?patchbay/.test(name));
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.filter(([, source]) => !source.startsWith('file:'))).toEqual([]);
});
