import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { CommandError } from '../cli/CommandError';

/** The texts of a folder, by their paths in it. */
export function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.sort().map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]),
  );
}

export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

/** A new folder, which appears whole or not at all. */
export function writeFolder(folder: string, files: Record<string, string | Buffer>): void {
  if (existsSync(folder)) throw new CommandError(`${basename(folder)} already exists.`);
  const scratch = mkdtempSync(join(dirname(folder), '.draft-'));
  try {
    writeFiles(join(scratch, 'draft'), files);
    renameSync(join(scratch, 'draft'), folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
