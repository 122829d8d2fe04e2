import { resolve } from 'node:path';
import type { Command } from '@patchbay/kit/cli/Command';
import { webAddress } from '@patchbay/kit/cli/flags';
import { exportStatic } from '@patchbay/server';
import { workspaceRoot } from '../workspace';

export const staticCommand: Command = {
  summary: 'Write the shell and remotes as files for any web host',
  help: `Usage: patchbay static <folder> [--api-url <url>]

Writes the built shell and remotes, and their registry.json, to a folder. Over an earlier
export it keeps the old files, and each replaced release becomes the one to fall back to.

  --api-url    Where the API is, if not on the same origin. Default: PATCHBAY_API_URL

The host must answer unknown paths with index.html, and must not let that or registry.json
be cached. The API's server must name the host in PATCHBAY_CORS_ORIGINS.`,
  operands: ['folder'],
  options: { 'api-url': { type: 'string' } },

  async run(flags, [folder = '']) {
    const apiUrl = webAddress({ 'api-url': process.env.PATCHBAY_API_URL || undefined, ...flags }, 'api-url');
    const { remotes } = exportStatic(workspaceRoot, resolve(folder), apiUrl);
    console.log(`Wrote the shell and ${remotes.length} remotes to ${folder}.`);
  },
};
