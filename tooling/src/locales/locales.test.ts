import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../workspace';
import { unusedKeys } from './unusedKeys';

const localeFile = 'src/locales/en.json';
const packages = readdirSync(workspaceRoot).filter((name) =>
  existsSync(join(workspaceRoot, name, localeFile)),
);

const isSource = (file: string) => /\.tsx?$/.test(file) && !/\.test\.tsx?$|[\\/]testing[\\/]/.test(file);

test.each(packages)('%s uses every key of its locale file', (name) => {
  const folder = join(workspaceRoot, name);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const files = [
    ...readdirSync(folder).filter((file) => file === 'remote.config.ts'),
    ...readdirSync(join(folder, 'src'), { recursive: true }).map((file) => join('src', file)),
  ];
  const sources = Object.fromEntries(files.filter(isSource).map((file) => [file, read(file)]));
  expect(unusedKeys(JSON.parse(read(localeFile)), sources)).toEqual([]);
});
