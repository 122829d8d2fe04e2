// The one file of `/kit/patchbay.tgz`, which needs nothing but Node.
import { runCommandLine } from '../cli/dispatch';
import { newCommand } from './newCommand';

const remote = { summary: 'Start a remote', commands: { new: newCommand } };
await runCommandLine('patchbay', { summary: 'The starter', commands: { remote } });
