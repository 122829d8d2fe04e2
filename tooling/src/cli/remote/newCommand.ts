import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { StartError } from '@patchbay/server';
import { workspaceRoot } from '../../workspace';
import type { Command } from '../Command';

const template = join(workspaceRoot, 'tooling/template');

export const newCommand: Command = {
  summary: 'Write a working remote to start from',
  help: `Usage: patchbay remote new mf-<name>

Writes a remote into this workspace: a page at /<name>, a navigation entry, a dashboard card
and a test. docs/remotes.md goes on from there.`,
  operands: ["remote's name"],

  async run(_flags, [name = '']) {
    if (!/^mf-[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 40)
      throw new StartError(
        `"${name}" cannot name a remote. Use mf- and a short name in lower case, as in mf-reports.`,
      );
    if (!existsSync(template))
      throw new StartError("A remote is written in a clone of Patchbay's repository. Run this there.");
    const folder = join(workspaceRoot, name);
    if (existsSync(folder)) throw new StartError(`${name} already exists.`);

    const draft = join(workspaceRoot, '.cache', `${name}.new`);
    rmSync(draft, { recursive: true, force: true });
    for (const [file, content] of await filesOf(name)) {
      mkdirSync(dirname(join(draft, file)), { recursive: true });
      writeFileSync(join(draft, file), content);
    }
    renameSync(draft, folder);
    console.log(
      `Wrote ${name}. See it with "npm run dev -- ${name}", and test it with "npm test -- ${name}".`,
    );
  },
};

/** The template is a remote named "sample" that is linted and type-checked like any other, so it cannot go stale. */
async function filesOf(name: string): Promise<[file: string, content: string][]> {
  const slug = name.replace('mf-', '');
  const words = slug.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  // A word of its own is a label, and one joined to another is part of an identifier.
  const rename = (text: string): string =>
    text.replace(/sample|Sample(\w?)/g, (found, next: string | undefined) =>
      found === 'sample' ? slug : words.join(next ? '' : ' ') + next,
    );

  // A longer name moves the line breaks.
  const { format, resolveConfig } = await import('prettier');
  const style = await resolveConfig(join(template, 'package.json'));
  const entries = readdirSync(template, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return Promise.all(
    entries.map(async (entry): Promise<[string, string]> => {
      const source = join(entry.parentPath, entry.name);
      const filepath = rename(relative(template, source));
      return [filepath, await format(rename(readFileSync(source, 'utf8')), { ...style, filepath })];
    }),
  );
}
