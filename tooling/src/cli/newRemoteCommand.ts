import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Command } from '@patchbay/kit/cli/Command';
import { filesIn, writeFolder } from '@patchbay/kit/project/files';
import { namedFor } from '@patchbay/kit/project/namedFor';
import { newCommand } from '@patchbay/kit/project/newCommand';
import { workspaceRoot } from '../workspace';

const template = join(workspaceRoot, 'kit/template');

export const newRemoteCommand: Command = {
  ...newCommand,
  help: `${newCommand.help}

In a clone of Patchbay's repository, it writes the remote into that workspace instead.`,

  async run(flags, [name = '']) {
    const isInClone = existsSync(template) && (process.cwd() + sep).startsWith(workspaceRoot);
    if (!isInClone) return newCommand.run(flags, [name]);

    // A longer name moves the line breaks.
    const { format, resolveConfig } = await import('prettier');
    const style = await resolveConfig(join(template, 'package.json'));
    const files = namedFor(name, filesIn(template));
    for (const [filepath, text] of Object.entries(files))
      files[filepath] = await format(text, { ...style, filepath });
    writeFolder(join(workspaceRoot, name), files);
    console.log(
      `Wrote ${name}. See it with "npm run dev -- ${name}", and test it with "npm test -- ${name}".`,
    );
  },
};
