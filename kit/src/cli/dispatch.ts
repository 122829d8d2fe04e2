import { parseArgs } from 'node:util';
import type { Command, CommandGroup, Flags } from './Command';
import { CommandError } from './CommandError';

/** Whether the user can act on it. The server and the switch each have their own kind. A refusal by the system names the file and the reason. */
function isExpected(error: unknown): error is Error {
  const names = ['CommandError', 'StartError', 'SwitchError'];
  return error instanceof Error && (names.includes(error.name) || 'syscall' in error);
}

/** Runs the command that the process was given. An error that is a fault of ours keeps its stack. */
export async function runCommandLine(called: string, target: Command | CommandGroup): Promise<void> {
  await dispatch(called, target, process.argv.slice(2)).catch((error: unknown) => {
    console.error(isExpected(error) ? error.message : error);
    process.exitCode = 1;
  });
}

/** Finds the command that the words name, and runs it. `called` is the words so far. */
async function dispatch(called: string, target: Command | CommandGroup, args: string[]): Promise<void> {
  const misuse = (cause: string): CommandError => new CommandError(`${cause}. Try "${called} --help".`);

  if ('commands' in target) {
    const [name = '--help', ...rest] = args;
    if (['--help', '-h', 'help'].includes(name)) return console.log(usageOf(called, target));
    const next = Object.hasOwn(target.commands, name) ? target.commands[name] : undefined;
    if (!next) throw misuse(`"${name}" is not a command`);
    return dispatch(`${called} ${name}`, next, rest);
  }

  const { operands = [] } = target;
  const options = { ...target.options, help: { type: 'boolean', short: 'h' } } as const;
  let parsed: { values: Flags; positionals: string[] };
  try {
    parsed = parseArgs({ args, options, allowPositionals: operands.length > 0 });
  } catch (error) {
    throw misuse(Object(error).message);
  }
  const { values, positionals } = parsed;
  if (values.help) return console.log(target.help);

  const missing = operands[positionals.length];
  if (missing && !missing.endsWith('?')) throw misuse(`Give the ${missing}`);
  if (positionals.length > operands.length)
    throw misuse(`"${positionals[operands.length]}" is not expected here`);
  return target.run(values, positionals);
}

function usageOf(called: string, { commands, note }: CommandGroup): string {
  const list = Object.entries(commands).map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return [
    `Usage: ${called} <command> [options]`,
    list.join('\n'),
    note,
    `"${called} <command> --help" tells more.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
