import { runCommandLine } from '@patchbay/kit/cli/dispatch';

// The other commands load the server, which would take a third of the switch's memory, and delay its start.
const commands =
  process.argv[2] === 'switch'
    ? { switch: (await import('./switchCommand')).switchCommand }
    : (await import('./commands')).commands;

await runCommandLine('patchbay', { summary: 'Patchbay', commands });
