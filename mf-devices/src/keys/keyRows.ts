import type { DataOf, getDeviceKeys } from '@patchbay/shared-api';

type Key = DataOf<typeof getDeviceKeys>['keys'][number];

/** A key as the form has it. Only the field that belongs to its type counts. */
export interface KeyRow {
  type: Key['type'];
  extension_id: string;
  slot: string;
  number: string;
  label: string;
}

export function rowOf({ type, extension_id = '', slot = 1, number = '', label = '' }: Key): KeyRow {
  return { type, extension_id, slot: String(slot), number, label };
}

export function keyOf({ type, extension_id, slot, number, label }: KeyRow): Key {
  if (type === 'blank') return { type };
  const target = {
    lamp: { extension_id: extension_id || undefined },
    park: { slot: Number(slot) },
    speed_dial: { number },
  }[type];
  return { type, ...target, label: label.trim() || undefined };
}
