import type { Settings } from '@patchbay/shared-api/rules';
import type { Clock } from './clock';

export interface Account {
  username: string;
  password: string;
  name: string;
  /** What its line key shows. */
  label: string;
  host: string;
  port: number;
  transport: 'UDP' | 'TCP' | 'TLS';
  encryptsAudio: boolean;
  expires: number;
  /** In order of preference. */
  codecs: string[];
}

/** One of a phone's programmable keys, counted from 1. A line key has the number of its port. */
export interface Key {
  number: number;
  type: 'line' | 'lamp' | 'park' | 'speed_dial' | 'blank';
  /** The port through which it calls and watches. */
  port: number;
  dials: string;
  label: string;
}

/** All that a device is told, in no brand's words. */
export interface Setup {
  /** In lower case, without separators. */
  mac: string;
  model: string;
  /** Where it fetches its files, with a closing slash. */
  url: string;
  settings: Settings;
  clock: Clock;
  /** All of them, or none where staff have never laid them out. */
  keys: Key[];
  /** Every port. A phone keeps what a file leaves out, so those with no account must be written as off. */
  ports: { number: number; account: Account | undefined; settings: Settings }[];
}

export interface ConfigFile {
  contentType: string;
  content: string;
}

export interface Brand {
  /** What to add to the address when it is typed into the device. */
  suffix?: string;
  encryptsAllOrNone?(setup: Setup): boolean;
  /** Undefined for a name that this brand does not ask for. The name is in lower case. */
  file(name: string, setup: Setup): ConfigFile | undefined;
}

export const voicemailCode = '*99';

/** Dialed as soon as their last digit is pressed. Unlike 933, neither begins a number that can be dialed with seven digits. */
export const urgentCodes = ['911', '988'];

export function usesVlanDiscovery({ vlan_discovery }: Settings, way: 'lldp' | 'cdp' | 'dhcp'): boolean {
  return Array.isArray(vlan_discovery) && vlan_discovery.includes(way);
}

/** A brand's word for a setting's value. */
export function pick<Word>(
  value: Settings[string] | undefined,
  words: Record<string, Word>,
): Word | undefined {
  return words[String(value)];
}
