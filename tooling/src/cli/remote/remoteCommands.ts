import { StartError } from '@patchbay/server';
import type { Command, CommandGroup } from '../Command';
import { webAddress, wholeNumber } from '../flags';
import { errorsCommand } from './errorsCommand';
import { newCommand } from './newCommand';
import { remotePath, whereCommandsGo, withServer, type Log, type Releases } from '../operatorApi';
import { publishCommand } from './publishCommand';
import { rolloutCommands } from './rolloutCommands';
import { logTable, releaseTable } from './tables';

const list: Command = {
  summary: 'Show each release, its share of users and its failures',
  help: `Usage: patchbay remote list [<name>] [--json]

Shows each kept release: its share of users, its size in brotli, and for how many users it
failed to load, threw while rendering, or threw elsewhere.`,
  operands: ['name?'],
  options: { json: { type: 'boolean' } },

  async run({ json }, [only]) {
    const all = await withServer((server) => server.call<Releases>('GET', '/operator/v1/remotes'));
    const data = all.data.filter(({ name }) => only === undefined || name === only);
    if (only !== undefined && data.length === 0) throw new StartError(`${only} has no release.`);
    console.log(json ? JSON.stringify(data, null, 2) : releaseTable({ data }));
  },
};

const log: Command = {
  summary: 'Show who changed what, and when',
  help: 'Usage: patchbay remote log [<name>]\n\nShows the latest 200 changes to releases and tokens, newest first.',
  operands: ['name?'],

  async run(_flags, [remote]) {
    const query = remote === undefined ? '' : `?${new URLSearchParams({ remote })}`;
    console.log(
      logTable(await withServer((server) => server.call<Log>('GET', `/operator/v1/remote_log${query}`))),
    );
  },
};

const prune: Command = {
  summary: 'Remove old releases',
  help: `Usage: patchbay remote prune [<name>] [--days N]

Removes the files of old releases, of one remote or of all. The live release and the one
before it always stay.

  --days N    Also keep those that were either of the two in the last N days, for tabs
              that are still open. Default: 7`,
  operands: ['name?'],
  options: { days: { type: 'string' } },

  async run(flags, [only]) {
    const days = wholeNumber(flags, 'days', 3650) ?? 7;
    await withServer(async (server) => {
      const { data } = await server.call<Releases>('GET', '/operator/v1/remotes');
      const names = new Set(
        data.map(({ name }) => name).filter((name) => only === undefined || name === only),
      );
      if (only !== undefined && names.size === 0) throw new StartError(`${only} has no release.`);

      let count = 0;
      for (const name of names) {
        const { pruned } = await server.call<{ pruned: string[] }>('POST', remotePath(name, 'prune'), {
          days,
        });
        for (const version of pruned) console.log(`Removed ${name} ${version}.`);
        count += pruned.length;
      }
      if (count === 0) console.log(`No release has been out of use for ${days} days. --days sets the wait.`);
    });
  },
};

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
  commands: {
    new: newCommand,
    publish: publishCommand,
    list,
    errors: errorsCommand,
    ...rolloutCommands,
    prune,
    token,
    backend,
    log,
  },
};
