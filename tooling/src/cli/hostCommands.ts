import type { Command, CommandGroup } from '@patchbay/kit/cli/Command';
import { StartError } from '@patchbay/server';
import { whereCommandsGo, withServer, type Hosts } from './operatorApi';

const list: Command = {
  summary: 'Show the hosts that resellers have saved',
  help: 'Usage: patchbay host list\n\nShows whether each host is proven or only claimed, and the id and name of its reseller.',

  async run() {
    const { data } = await withServer((server) => server.call<Hosts>('GET', '/operator/v1/hosts'));
    const width = Math.max(...data.map(({ host }) => host.length));
    const lines = data.map(({ host, proven, partner_id, partner_name }) =>
      [host.padEnd(width), proven ? 'proven ' : 'claimed', partner_id, partner_name].join('  '),
    );
    console.log(lines.join('\n') || 'No reseller has saved a sign-in host.');
  },
};

const approve: Command = {
  summary: "Vouch that a host is a reseller's",
  help: `Usage: patchbay host approve <host> --partner <id>

Proves a host that the reseller has saved, in place of a DNS record. Its sign-in page then bears
the reseller's brand, and their password links lead there. A reseller that had it proven loses it.

  --partner <id>    The reseller, as "patchbay host list" shows it`,
  operands: ['host'],
  options: { partner: { type: 'string' } },

  async run({ partner: partner_id }, [host]) {
    if (partner_id === undefined) throw new StartError('Give --partner. "patchbay host list" shows the ids.');
    await withServer((server) => server.call('POST', '/operator/v1/hosts/approve', { host, partner_id }));
    console.log(`${host} is proven.`);
  },
};

const withdraw: Command = {
  summary: 'Make a proven host a claim again',
  help: "Usage: patchbay host withdraw <host>\n\nIts reseller is told, and their links lead to the installation's own host again.",
  operands: ['host'],

  async run(_flags, [host]) {
    await withServer((server) => server.call('POST', '/operator/v1/hosts/withdraw', { host }));
    console.log(`${host} is no longer proven.`);
  },
};

export const hostCommands: CommandGroup = {
  summary: "List and prove resellers' sign-in hosts",
  note: whereCommandsGo,
  commands: { list, approve, withdraw },
};
