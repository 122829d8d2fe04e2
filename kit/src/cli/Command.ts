import type { ParseArgsConfig } from 'node:util';

export type Flags = Partial<Record<string, string | boolean | (string | boolean)[]>>;

export interface Command {
  summary: string;
  help: string;
  /** The names of the words that it takes. An optional one ends in `?`. */
  operands?: string[];
  options?: ParseArgsConfig['options'];
  run(flags: Flags, operands: string[]): Promise<void>;
}

/** Commands under one word, as in `patchbay remote list`. */
export interface CommandGroup {
  summary: string;
  /** Shown under the list of its commands. */
  note?: string;
  commands: Record<string, Command | CommandGroup>;
}
