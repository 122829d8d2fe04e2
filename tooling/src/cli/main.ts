import { StartError } from '@patchbay/server';
import { backupCommand, restoreCommand } from './backupCommands';
import { dispatch } from './dispatch';
import { numberCommands } from './numberCommands';
import { hostCommands } from './hostCommands';
import { partnerCommands } from './partnerCommands';
import { remoteCommands } from './remote/remoteCommands';
import { seedCommand } from './seedCommand';
import { serveCommand } from './serveCommand';
import { staticCommand } from './staticCommand';
import { switchCommand } from './switchCommand';
import { switchesCommands } from './switchesCommands';

const patchbay = {
  summary: 'Patchbay',
  commands: {
    serve: serveCommand,
    partner: partnerCommands,
    number: numberCommands,
    host: hostCommands,
    backup: backupCommand,
    restore: restoreCommand,
    seed: seedCommand,
    remote: remoteCommands,
    static: staticCommand,
    switch: switchCommand,
    switches: switchesCommands,
  },
};

await dispatch('patchbay', patchbay, process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exitCode = 1;
});
