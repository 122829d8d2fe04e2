import type { Command } from '../cli/Command';
import { CommandError } from '../cli/CommandError';
import { webAddress, wholeNumber } from '../cli/flags';
import type { WithServer } from '../cli/Server';
import { remotePath, type Releases } from './operatorApi';
import { gather, mapsOnDisk, onDisk, onHost } from './readRelease';
import { releaseTable } from './tables';

export const publishCommand = (withServer: WithServer): Command => ({
  summary: 'Check a built release, and make it live',
  help: `Usage: patchbay remote publish <folder> [--check] [--preview] [--percent N] [--url <url>]

Uploads the release in <folder>/dist. It goes live at once and whole, unless the check
finds that it would break, or would break another remote.

  --check        Only run the check
  --preview      Print a link, for a week. Only staff who open it and agree get the release
  --percent N    Make it a canary for this share of users
  --url <url>    Browsers load its files from this folder, such as on a CDN. They must be
                 there already. Without <folder>, release.json is read from there too`,
  operands: ['folder?'],
  options: {
    check: { type: 'boolean' },
    preview: { type: 'boolean' },
    percent: { type: 'string' },
    url: { type: 'string' },
  },

  async run(flags, [folder]) {
    const url = webAddress(flags, 'url')?.replace(/\/release\.json$/, '');
    const percent = wholeNumber(flags, 'percent', 100);
    const check = flags.check === true;
    const hosted = url === undefined ? undefined : onHost(url);
    const described = folder === undefined ? hosted : onDisk(folder);
    if (!described)
      throw new CommandError('Give the remote\'s folder, or --url. Try "patchbay remote publish --help".');

    const { release, files } = await gather(described, hosted ?? described);
    const maps = folder === undefined ? undefined : mapsOnDisk(folder, Object.keys(files));
    const releases = await withServer((server) =>
      server.call<Releases & { preview_url?: string }>('POST', remotePath(release.name, 'releases'), {
        release,
        files,
        maps,
        url,
        percent,
        check,
        preview: flags.preview,
      }),
    );
    const subject = `${release.name} ${release.version}`;
    if (releases.preview_url)
      return console.log(`Staff can preview ${subject} at\n\n${releases.preview_url}`);
    console.log(
      check ? `${subject} passes the check.` : `Published ${subject}.\n\n${releaseTable(releases)}`,
    );
  },
});
