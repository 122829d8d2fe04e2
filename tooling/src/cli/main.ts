import { parseArgs } from 'node:util';
import { StartError } from '@patchbay/server';
import type { Command } from './Command';
import { serveCommand } from './serveCommand';

const commands: Record<string, Command> = { serve: serveCommand };

const usage = `Usage: patchbay <command> [options]

${Object.entries(commands)
  .map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`)
  .join('\n')}

"patchbay <command> --help" tells more.`;

async function main([name = '--help', ...args]: string[]): Promise<void> {
  if (['--help', '-h', 'help'].includes(name)) return console.log(usage);
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new StartError(`"${name}" is not a command. Try "patchbay --help".`);

  const flags = readFlags(name, command, args);
  return flags.help ? console.log(command.help) : command.run(flags);
}

function readFlags(name: string, { options }: Command, args: string[]): Record<string, unknown> {
  try {
    return parseArgs({ args, options: { ...options, help: { type: 'boolean', short: 'h' } } }).values;
  } catch (error) {
    throw new StartError(`${error instanceof Error ? error.message : error}. Try "patchbay ${name} --help".`);
  }
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exitCode = 1;
});
