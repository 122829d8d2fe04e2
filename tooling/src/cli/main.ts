import { dispatch, printFailure } from './dispatch';

const args = process.argv.slice(2);
// The other commands load the server, which would take a third of the switch's memory, and delay its start.
const commands =
  args[0] === 'switch'
    ? { switch: (await import('./switchCommand')).switchCommand }
    : (await import('./commands')).commands;

await dispatch('patchbay', { summary: 'Patchbay', commands }, args).catch((error: unknown) => {
  printFailure(error);
  process.exitCode = 1;
});
