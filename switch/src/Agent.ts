import type { Manager } from './asterisk/Manager';
import type { Program } from './asterisk/program';
import type { Journal } from './outbox/Journal';
import type { Portal } from './Portal';
import type { Settings } from './settings';

/** What every part of the agent works with. */
export interface Agent {
  settings: Settings;
  program: Program;
  portal: Portal;
  manager: Manager;
  journal: Journal;
  log: (message: string) => void;
  stopping: AbortSignal;
}
