import { keysOf } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import { lockDeviceAndOwner } from '../assignment';
import { freeKeys } from './keypads';
import type { Key, Keys } from './schemas';

export type ShownKey = Key & { extension?: string; name?: string };

/** Null for a phone whose keys have never been laid out. The lamp of an extension that has gone is blank. */
export async function storedKeys(tx: Tx, deviceId: string): Promise<ShownKey[] | null> {
  const { keys } = await tx
    .selectFrom('devices')
    .select(
      sql<ShownKey[] | null>`case when keys is not null then (
        select coalesce(jsonb_agg(
                 case when key ->> 'type' = 'lamp' and entry.id is null then '{"type": "blank"}'
                      else key || jsonb_strip_nulls(jsonb_build_object('extension', extension, 'name', display_name)) end
                 order by place), '[]')
          from jsonb_array_elements(keys) with ordinality as listed (key, place)
          left join extensions as entry on entry.id = (key ->> 'extension_id')::uuid) end`.as('keys'),
    )
    .where('id', '=', deviceId)
    .executeTakeFirstOrThrow(() => notFound('device'));
  return keys;
}

export async function readKeys(tx: Tx, deviceId: string): Promise<Keys> {
  const keys = ((await storedKeys(tx, deviceId)) ?? []).map(
    ({ extension: _extension, name: _name, ...key }) => key,
  );
  const { model_name, in_use, awaits_sync } = await tx
    .selectFrom('devices')
    .innerJoin('device_models', 'device_models.id', 'model_id')
    .select([
      'model_name',
      sql<
        number[]
      >`array(select port_number from ports where device_id = devices.id and phone_line_id is not null)`.as(
        'in_use',
      ),
      sql<boolean>`exists (select from stale_phones where device_id = devices.id)`.as('awaits_sync'),
    ])
    .where('devices.id', '=', deviceId)
    .executeTakeFirstOrThrow();
  return { keys, capacity: freeKeys(model_name, in_use).length, awaits_sync };
}

export async function layOutKeys(tx: Tx, deviceId: string, given: Key[]): Promise<void> {
  const { customer_id } = await lockDeviceAndOwner(tx, deviceId);
  if (!customer_id) throw conflict('Assign the device to a customer first.');
  const { capacity } = await readKeys(tx, deviceId);
  if (given.length > capacity) throw invalid({ keys: `This phone has room for ${capacity}.` });

  const watchable = await tx
    .selectFrom('extensions')
    .select('id')
    .where((eb) => eb.and({ customer_id, kind: 'line' }))
    .where(sql<boolean>`id = any (${given.flatMap(({ extension_id }) => extension_id ?? [])}::uuid[])`)
    .execute();
  const keys = given.map((key, index) => checked(key, `keys.${index}`, watchable));
  await tx
    .updateTable('devices')
    .set({ keys: JSON.stringify(keys) })
    .where('id', '=', deviceId)
    .execute();
}

function checked(
  { type, extension_id, slot, number = '', label: typed }: Key,
  field: string,
  watchable: { id: string }[],
): Key {
  const label = typed?.trim();
  switch (type) {
    case 'lamp':
      if (watchable.some(({ id }) => id === extension_id)) return { type, extension_id, label };
      throw invalid({ [`${field}.extension_id`]: "Must be one of this customer's line extensions." });
    case 'park':
      if (slot) return { type, slot, label };
      throw invalid({ [`${field}.slot`]: 'Choose a slot.' });
    case 'speed_dial':
      if (/^[+*]{0,2}\d+$/.test(keysOf(number))) return { type, number: keysOf(number), label };
      throw invalid({ [`${field}.number`]: 'Enter a phone number, an extension or a star code.' });
    case 'blank':
      return { type };
  }
}
