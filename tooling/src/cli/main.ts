import { StartError } from '@patchbay/server';
import { dispatch } from './dispatch';
import { remoteCommands } from './remote/remoteCommands';
import { serveCommand } from './serveCommand';
import { staticCommand } from './staticCommand';
import { switchCommand } from './switchCommand';

const patchbay = {
  summary: 'Patchbay',
  commands: { serve: serveCommand, remote: remoteCommands, static: staticCommand, switch: switchCommand },
};

await dispatch('patchbay', patchbay, process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exitCode = 1;
});
