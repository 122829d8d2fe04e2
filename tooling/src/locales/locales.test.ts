import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../workspace';
import { differences } from './differences';
import { unusedKeys } from './unusedKeys';

const read = (...path: string[]) => readFileSync(join(workspaceRoot, ...path), 'utf8');
const list = (folder: string) => readdirSync(join(workspaceRoot, folder), { recursive: true });
const textsOf = (folder: string, language: string) => JSON.parse(read(folder, `locales/${language}.json`));

/** Each folder that has locale files, which serve the sources below it. */
const folders = [...readdirSync(workspaceRoot), 'kit/template']
  .map((name) => join(name, 'src'))
  .filter((source) => existsSync(join(workspaceRoot, source, 'locales/en.json')))
  .flatMap((source) =>
    list(source)
      .filter((file) => file.endsWith(join('locales', 'en.json')))
      .map((file) => join(source, file, '../..')),
  );

const isSource = (file: string) => /\.tsx?$/.test(file) && !/\.test\.tsx?$|(^|[\\/])testing[\\/]/.test(file);

describe.each(folders)('%s', (folder) => {
  test('uses every key of its locale file', () => {
    const files = ['../remote.config.ts', ...list(folder)]
      .filter(isSource)
      .filter((file) => existsSync(join(workspaceRoot, folder, file)));
    const sources = Object.fromEntries(files.map((file) => [file, read(folder, file)]));
    expect(unusedKeys(textsOf(folder, 'en'), sources)).toEqual([]);
  });

  test('has every text in Spanish', () => {
    expect(differences(textsOf(folder, 'en'), textsOf(folder, 'es'), 'es')).toEqual([]);
  });
});
