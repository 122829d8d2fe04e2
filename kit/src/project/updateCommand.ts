import { readdirSync, renameSync, rmSync } from 'node:fs';
import type { Command } from '../cli/Command';
import { portalUrl } from '../cli/Server';
import { writeFiles } from './files';
import { fetchKit, vendor } from './Kit';
import { readManifest, withVersionsOf } from './manifest';

const ourTarball = /^patchbay-[\w-]+-[0-9a-f]{12}\.tgz$/;

export const updateCommand: Command = {
  summary: 'Take the kit that the portal now has',
  help: `Usage: npm run update-kit

Replaces the kit in ${vendor}/ with that of the portal at PATCHBAY_URL, and gives package.json
the versions of the libraries that its shell runs. Your source is not touched.`,

  async run() {
    const { version, files, tarballs, vendored } = await fetchKit(portalUrl());
    const manifest = withVersionsOf(JSON.parse(files['package.json'] ?? '{}'), readManifest('.'));
    // In this order, the project installs wherever this is cut short.
    writeFiles('.', { ...vendored, 'package.json.new': `${JSON.stringify(manifest, null, 2)}\n` });
    renameSync('package.json.new', 'package.json');
    for (const file of readdirSync(vendor))
      if (ourTarball.test(file) && !tarballs.includes(file)) rmSync(`${vendor}/${file}`);
    console.log(`The project has the kit of Patchbay ${version}.`);
  },
};
