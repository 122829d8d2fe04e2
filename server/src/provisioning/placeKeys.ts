import { parkCode } from '@patchbay/shared-api/rules';
import { freeKeys, keypadOf } from '../devices/keys/keypads';
import type { ShownKey } from '../devices/keys/keys';
import type { Key, Setup } from './Setup';

/** What each of a phone's keys does. Any that a line has since taken the room of are left out. */
export function placeKeys(model: string, ports: Setup['ports'], chosen: ShownKey[]): Key[] {
  const inUse = ports.filter(({ account }) => account).map(({ number }) => number);
  const free = freeKeys(model, inUse);
  const [port] = inUse;
  return Array.from({ length: keypadOf(model).count }, (_, index): Key => {
    const number = index + 1;
    if (!free.includes(number)) return { number, type: 'line', port: number, dials: '', label: '' };
    const key = port === undefined ? undefined : chosen[free.indexOf(number)];
    const dials = key?.slot ? parkCode(key.slot) : (key?.extension ?? key?.number ?? '');
    const label = key?.label ?? key?.name ?? (key?.slot ? `Park ${key.slot}` : dials);
    return { number, type: key?.type ?? 'blank', port: port ?? 1, dials, label };
  });
}
