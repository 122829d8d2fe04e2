import type { ParseArgsConfig } from 'node:util';

export interface Command {
  summary: string;
  help: string;
  options: ParseArgsConfig['options'];
  run(flags: Record<string, unknown>): Promise<void>;
}
