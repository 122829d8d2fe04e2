import type { Command, CommandGroup } from '@patchbay/kit/cli/Command';
import { StartError } from '@patchbay/server';
import { whereCommandsGo, withServer, type NewPartner, type Partners } from './operatorApi';
import { readPassword } from './readPassword';

const create: Command = {
  summary: 'Create a reseller and its first user',
  help: `Usage: patchbay partner create --name <name> --email <address> [--user-name <name>] [--password-stdin]

Creates an empty reseller, and prints a link at which its first user chooses a password. That
user invites the rest of the team in the portal. It also works before the server's first start.

  --name <name>         The reseller's name
  --email <address>     What its first user signs in with
  --user-name <name>    That user's full name. Default: the reseller's
  --password-stdin      Read the password from standard input, in place of the link`,
  options: {
    name: { type: 'string' },
    email: { type: 'string' },
    'user-name': { type: 'string' },
    'password-stdin': { type: 'boolean' },
  },

  async run({ name, email, 'user-name': user_name, 'password-stdin': readsPassword }) {
    if (name === undefined || email === undefined)
      throw new StartError('Give --name and --email. Try "patchbay partner create --help".');
    const password = readsPassword ? await readPassword() : undefined;
    const { password_link } = await withServer(
      (server) =>
        server.call<NewPartner>('POST', '/operator/v1/partners', { name, email, user_name, password }),
      { mayCreate: true },
    );
    console.log(`Created ${name}, where ${email} signs in.`);
    if (password_link) console.log(`This link sets the password, once:\n\n${password_link}`);
  },
};

const list: Command = {
  summary: 'Show the resellers',
  help: 'Usage: patchbay partner list\n\nShows the id, the day of creation and the name of each reseller, oldest first.',

  async run() {
    const { data } = await withServer((server) => server.call<Partners>('GET', '/operator/v1/partners'));
    const lines = data.map(({ id, name, created_at }) => `${id}  ${created_at.slice(0, 10)}  ${name}`);
    console.log(lines.join('\n') || 'There is no reseller yet. "patchbay partner create" makes one.');
  },
};

export const partnerCommands: CommandGroup = {
  summary: 'Create and list resellers',
  note: whereCommandsGo,
  commands: { create, list },
};
