import type { Command, CommandGroup } from '@patchbay/kit/cli/Command';
import { StartError } from '@patchbay/server';
import { whereCommandsGo, withServer, type Connection, type Switches } from './operatorApi';
import { readPassword } from './readPassword';

const switchPath = (name = ''): string => `/operator/v1/switches/${encodeURIComponent(name)}`;

async function allSwitches(server: Connection): Promise<Switches['data']> {
  return (await server.call<Switches>('GET', '/operator/v1/switches')).data;
}

function changeHome(partnerId = '', changesGiven: (switches: Switches['data']) => object): Promise<void> {
  return withServer(async (server) => {
    const switches = await allSwitches(server);
    if (!switches.some(({ partners }) => partners.some(({ id }) => id === partnerId)))
      throw new StartError(`No reseller has the id "${partnerId}". "patchbay switches list" shows the ids.`);
    await server.call('PUT', `/operator/v1/partners/${partnerId}/home`, changesGiven(switches));
  });
}

const list: Command = {
  summary: 'Show each switch, its state and its resellers',
  help: 'Usage: patchbay switches list\n\nShows whether each switch is ok, behind or silent, and under it the id, name and trunk of each reseller.',

  async run() {
    for (const { name, sip_server, state, since, partners } of await withServer(allSwitches)) {
      const health =
        state === 'silent' || state === 'behind' ? `${state} since ${since}` : state.replace('_', ' ');
      console.log([name, sip_server, health].filter(Boolean).join('  '));
      for (const { id, name: reseller, trunk } of partners) {
        const own = trunk && `(${trunk.host}, from the ${trunk.origin.replace('_', ' ')})`;
        console.log(['', id, reseller, own].filter((part) => part !== null).join('  '));
      }
    }
  },
};

const add: Command = {
  summary: 'Add a switch, and print its token',
  help: `Usage: patchbay switches add <name> --sip-server <host> [--replace]

Prints the switch's PATCHBAY_SWITCH_TOKEN, this once.

  --sip-server <host>    Where its phones register, with or without a port
  --replace              Give a switch that exists a new token and address. Its old token stops working`,
  operands: ['name'],
  options: { 'sip-server': { type: 'string' }, replace: { type: 'boolean' } },

  async run({ 'sip-server': sip_server, replace }, [name]) {
    if (sip_server === undefined)
      throw new StartError('Give --sip-server. Try "patchbay switches add --help".');
    const { token } = await withServer(async (server) => {
      if (!replace && (await allSwitches(server)).some((known) => known.name === name))
        throw new StartError(
          `There is a switch ${name} already. --replace gives it a new token, and ends its present one.`,
        );
      return server.call<{ token: string }>('PUT', switchPath(name), { sip_server });
    });
    console.log(token);
  },
};

const remove: Command = {
  summary: 'Remove a switch that has no reseller',
  help: 'Usage: patchbay switches remove <name>\n\nIts token stops working, so let it deliver its records and messages first.',
  operands: ['name'],

  async run(_flags, [name]) {
    await withServer((server) => server.call('DELETE', switchPath(name)));
    console.log(`Removed ${name}.`);
  },
};

const home: Command = {
  summary: 'Move a reseller to a switch',
  help: `Usage: patchbay switches home <reseller id> <switch> [--force]

The old switch forgets the reseller at once, so its phones can call NOBODY, NOT EVEN 911, until they
register at the new one. docs/telephony.md has the order of steps. The first switch is "default".

  --force    Also to a switch that the portal is not hearing from`,
  options: { force: { type: 'boolean' } },
  operands: ['reseller id', 'switch'],

  async run({ force }, [partnerId, name]) {
    await changeHome(partnerId, (switches) => {
      const state = switches.find((known) => known.name === name)?.state;
      if (!force && (state === 'never_seen' || state === 'silent'))
        throw new StartError(
          `${name} is not running, so the reseller's phones could call nobody. Start it first, or give --force.`,
        );
      return { switch: name };
    });
    console.log(`The reseller is on ${name}. Its phones must now register there.`);
  },
};

const trunk: Command = {
  summary: 'Give a reseller a trunk of its own',
  help: `Usage: patchbay switches trunk <reseller id> [--sources <list>] [--remove]

Reads the trunk from standard input, as sip:user:password@host. It comes before the one from the
reseller's carrier account.

  --sources <list>    Further hosts or networks that the carrier's calls come from, with commas
  --remove            Take away the trunk that was given so`,
  operands: ['reseller id'],
  options: { sources: { type: 'string' }, remove: { type: 'boolean' } },

  async run({ sources, remove: isRemoval }, [partnerId]) {
    const trunk_sources = typeof sources === 'string' ? sources.split(/[\s,]+/).filter(Boolean) : undefined;
    const changes = isRemoval ? { trunk: null } : { trunk: await readPassword(), trunk_sources };
    await changeHome(partnerId, () => changes);
    console.log(isRemoval ? 'The reseller has no trunk from the operator.' : 'The trunk is set.');
  },
};

export const switchesCommands: CommandGroup = {
  summary: 'Add switches, and give resellers a switch or a trunk',
  note: whereCommandsGo,
  commands: { list, add, remove, home, trunk },
};
