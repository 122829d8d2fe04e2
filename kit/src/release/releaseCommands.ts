import type { Command } from '../cli/Command';
import { CommandError } from '../cli/CommandError';
import { wholeNumber } from '../cli/flags';
import type { WithServer } from '../cli/Server';
import { errorsCommand } from './errorsCommand';
import { remotePath, type Log, type Releases } from './operatorApi';
import { publishCommand } from './publishCommand';
import { rolloutCommands } from './rolloutCommands';
import { logTable, releaseTable } from './tables';

const list = (withServer: WithServer): Command => ({
  summary: 'Show each release, its share of users and its failures',
  help: `Usage: patchbay remote list [<name>] [--json]

Shows each kept release: its share of users, its size in brotli, and for how many users it
failed to load, threw while rendering, or threw elsewhere.`,
  operands: ['name?'],
  options: { json: { type: 'boolean' } },

  async run({ json }, [only]) {
    const all = await withServer((server) => server.call<Releases>('GET', '/operator/v1/remotes'));
    const data = all.data.filter(({ name }) => only === undefined || name === only);
    if (only !== undefined && data.length === 0) throw new CommandError(`${only} has no release.`);
    console.log(json ? JSON.stringify(data, null, 2) : releaseTable({ data }));
  },
});

const log = (withServer: WithServer): Command => ({
  summary: 'Show who changed what, and when',
  help: 'Usage: patchbay remote log [<name>]\n\nShows the latest 200 changes to releases and tokens, newest first.',
  operands: ['name?'],

  async run(_flags, [remote]) {
    const query = remote === undefined ? '' : `?${new URLSearchParams({ remote })}`;
    console.log(
      logTable(await withServer((server) => server.call<Log>('GET', `/operator/v1/remote_log${query}`))),
    );
  },
});

const prune = (withServer: WithServer): Command => ({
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
      if (only !== undefined && names.size === 0) throw new CommandError(`${only} has no release.`);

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
});

/** What a remote's own token may do. */
export function releaseCommands(withServer: WithServer): Record<string, Command> {
  const commands = { publish: publishCommand, list, errors: errorsCommand, ...rolloutCommands, prune, log };
  return Object.fromEntries(
    Object.entries(commands).map(([name, commandOf]) => [name, commandOf(withServer)]),
  );
}
