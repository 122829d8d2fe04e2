import { parseArgs } from 'node:util';
import type { Command, CommandGroup, Flags } from './Command';

class UsageError extends Error {
  override name = 'UsageError';
}

/** What the user can act on is printed as one line. Anything else is a fault of ours, and keeps its stack. */
export function printFailure(error: unknown): void {
  const isExpected =
    error instanceof Error && ['UsageError', 'StartError', 'SwitchError'].includes(error.name);
  console.error(isExpected ? error.message : error);
}

/** Finds the command that the words name, and runs it. `called` is the words so far. */
export async function dispatch(
  called: string,
  target: Command | CommandGroup,
  args: string[],
): Promise<void> {
  const misuse = (cause: string): UsageError => new UsageError(`${cause}. Try "${called} --help".`);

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
