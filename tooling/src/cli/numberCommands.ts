import type { Command, CommandGroup, Flags } from '@patchbay/kit/cli/Command';
import { StartError } from '@patchbay/server';
import { whereCommandsGo, withServer, type Connection, type UnprovenNumbers } from './operatorApi';

const path = '/operator/v1/unproven_numbers';

async function unproven(server: Connection, partner: Flags[string]): Promise<UnprovenNumbers['data']> {
  const query = partner ? `?partner_id=${encodeURIComponent(String(partner))}` : '';
  return (await server.call<UnprovenNumbers>('GET', path + query)).data;
}

const list: Command = {
  summary: 'Show the numbers that are not proven',
  help: `Usage: patchbay number list [--partner <id>]

Shows each unproven number, with its reseller's id and name. A "claim" gets no outside calls and is
not shown as a caller id. An "earlier" one was stored before numbers needed proof, and keeps both.

  --partner <id>    Only this reseller's`,
  options: { partner: { type: 'string' } },

  async run({ partner }) {
    const lines = (await withServer((server) => unproven(server, partner))).map((entry) =>
      [
        `+${entry.number}`.padEnd(16),
        (entry.proof === 'none' ? 'claim' : 'earlier').padEnd(7),
        (entry.is_external ? 'external' : 'hosted').padEnd(8),
        entry.partner_id,
        entry.partner_name,
      ].join('  '),
    );
    console.log(lines.join('\n') || 'There is no unproven number.');
  },
};

const vouch: Command = {
  summary: "Vouch that numbers are a reseller's",
  help: `Usage: patchbay number vouch --partner <id> (--number <number>... | --all)

Proves numbers on your word, all or none. Check a carrier's bill first: every reseller's calls to
them will go to this one, and other resellers' claims on them are removed.

  --partner <id>       The reseller, as "patchbay number list" shows it
  --number <number>    One of its unproven numbers. Repeat it for more
  --all                Every unproven number that it has`,
  options: {
    partner: { type: 'string' },
    number: { type: 'string', multiple: true },
    all: { type: 'boolean' },
  },

  async run({ partner, number: named, all }) {
    if (partner === undefined || (named === undefined) === (all === undefined))
      throw new StartError(
        'Give --partner, and either --number or --all. Try "patchbay number vouch --help".',
      );
    const { proven } = await withServer((server) =>
      server.call<{ proven: number }>('POST', `${path}/vouch`, {
        partner_id: partner,
        numbers: named ?? 'all',
      }),
    );
    console.log(`Vouched for ${proven} ${proven === 1 ? 'number' : 'numbers'}.`);
  },
};

export const numberCommands: CommandGroup = {
  summary: 'List unproven numbers, and vouch for them',
  note: whereCommandsGo,
  commands: { list, vouch },
};
