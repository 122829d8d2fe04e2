// The commands that change which of its releases a remote's users get.
import type { Command, Flags } from '../cli/Command';
import { CommandError } from '../cli/CommandError';
import { wholeNumber } from '../cli/flags';
import type { WithServer } from '../cli/Server';
import { remotePath, type Releases } from './operatorApi';
import { releaseTable } from './tables';

function command(
  action: string,
  texts: Pick<Command, 'summary' | 'help' | 'options'>,
  bodyOf: (flags: Flags) => object = () => ({}),
): [string, (withServer: WithServer) => Command] {
  const commandOf = (withServer: WithServer): Command => ({
    ...texts,
    operands: ["remote's name"],
    async run(flags, [name = '']) {
      const body = bodyOf(flags);
      const releases = await withServer((server) =>
        server.call<Releases>('POST', remotePath(name, action), body),
      );
      console.log(releaseTable(releases));
    },
  });
  return [action, commandOf];
}

export const rolloutCommands = Object.fromEntries([
  command(
    'rollback',
    {
      summary: 'Go back to the previous release',
      help: `Usage: patchbay remote rollback <name> [--to <version>]

Gives every user the previous release, which also ends a canary. Run again, it goes further back.

  --to <version>    Any release that "patchbay remote list" shows`,
      options: { to: { type: 'string' } },
    },
    ({ to }) => ({ to }),
  ),
  command(
    'canary',
    {
      summary: 'Give the latest release to a share of users',
      help: `Usage: patchbay remote canary <name> --percent N

Gives the latest release to N percent of users, and the one before it to the rest. A user is
on the same side on every device, and keeps the canary when N goes up.`,
      options: { percent: { type: 'string' } },
    },
    (flags) => {
      const percent = wholeNumber(flags, 'percent', 100);
      if (percent === undefined) throw new CommandError('Give the share of users, as in --percent 10.');
      return { percent };
    },
  ),
  command('promote', {
    summary: 'Give the canary to all users',
    help: 'Usage: patchbay remote promote <name>\n\nGives the canary to all users.',
  }),
  command('disable', {
    summary: 'Take a remote out of the portal',
    help: `Usage: patchbay remote disable <name>

Takes a remote's pages, navigation entries and slot contributions out of the portal, even if
another remote needs them. "enable" or a new release brings it back.`,
  }),
  command('enable', {
    summary: 'Put a disabled remote back',
    help: 'Usage: patchbay remote enable <name>\n\nPuts a disabled remote back, if it still passes the check.',
  }),
]);
