import { resolve } from 'node:path';
import type { Command } from '../cli/Command';
import { portalUrl } from '../cli/Server';
import { writeFolder } from './files';
import { fetchKit } from './Kit';
import { namedFor } from './namedFor';

export const newCommand: Command = {
  summary: 'Write a working remote to start from',
  help: `Usage: patchbay remote new mf-<name>

Writes a project into ./mf-<name>, with the kit of the portal at PATCHBAY_URL: a page at
/<name>, a navigation entry, a dashboard card and a test.`,
  operands: ["remote's name"],

  async run(_flags, [name = '']) {
    const { version, files, vendored } = await fetchKit(portalUrl());
    writeFolder(resolve(name), { ...namedFor(name, files), ...vendored });
    console.log(`Wrote ${name}, with the kit of Patchbay ${version}. Next:

  cd ${name}
  npm install
  npm run dev`);
  },
};
