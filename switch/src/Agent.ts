import type { Manager } from './asterisk/Manager';
import type { Program } from './asterisk/program';
import type { Allowances } from './guard/Allowances';
import type { EmergencyCalls } from './live/EmergencyCalls';
import type { InternationalMinutes } from './live/InternationalMinutes';
import type { LiveCalls } from './live/LiveCalls';
import type { Journal } from './outbox/Journal';
import type { Portal } from './Portal';
import type { Routing } from './routing/Routing';
import type { Settings } from './settings';

/** What every part of the agent works with. */
export interface Agent {
  settings: Settings;
  program: Program;
  portal: Portal;
  manager: Manager;
  journal: Journal;
  routing: Routing;
  calls: LiveCalls;
  emergencies: EmergencyCalls;
  minutes: InternationalMinutes;
  allowances: Allowances;
  log: (message: string) => void;
  stopping: AbortSignal;
}
