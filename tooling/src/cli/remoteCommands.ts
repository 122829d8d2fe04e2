import type { Command, CommandGroup } from '@patchbay/kit/cli/Command';
import { webAddress } from '@patchbay/kit/cli/flags';
import { remotePath } from '@patchbay/kit/release/operatorApi';
import { releaseCommands } from '@patchbay/kit/release/releaseCommands';
import { StartError } from '@patchbay/server';
import { newRemoteCommand } from './newRemoteCommand';
import { whereCommandsGo, withServer } from './operatorApi';

const token: Command = {
  summary: 'Make a token that can release one remote only',
  help: `Usage: patchbay remote token <name> [--revoke]

Prints a new token, for a team's PATCHBAY_TOKEN. It is not kept, so it cannot be shown again.

  --revoke    Instead, end all of this remote's tokens and previews`,
  operands: ["remote's name"],
  options: { revoke: { type: 'boolean' } },

  async run({ revoke }, [name = '']) {
    const path = remotePath(name, 'tokens');
    await withServer(async (server) => {
      if (revoke)
        console.log(`Tokens revoked: ${(await server.call<{ revoked: number }>('DELETE', path)).revoked}.`);
      else console.log((await server.call<{ token: string }>('POST', path)).token);
    });
  },
};

const backend: Command = {
  summary: "Name a remote's own back end",
  help: `Usage: patchbay remote backend <name> (--url <url> | --remove)

The portal passes what signed-in users ask of /remote-api/<name>/ on to this address, with
a signed word of who they are. Only the operator may name one.`,
  operands: ["remote's name"],
  options: { url: { type: 'string' }, remove: { type: 'boolean' } },

  async run(flags, [name = '']) {
    const url = webAddress(flags, 'url') ?? null;
    if ((url === null) !== (flags.remove === true)) throw new StartError('Give either --url or --remove.');
    await withServer((server) => server.call('PUT', remotePath(name, 'backend'), { url }));
    console.log(url ? `/remote-api/${name}/ now leads to ${url}/.` : `${name} has no back end.`);
  },
};

export const remoteCommands: CommandGroup = {
  summary: 'Start, release and roll back remotes',
  note: whereCommandsGo,
  commands: { new: newRemoteCommand, ...releaseCommands(withServer), token, backend },
};
