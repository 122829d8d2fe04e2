import type { Tx } from '../../core/database/Database';
import { get } from '../../core/list/read';
import { checkAddon } from './checkAddon';
import { addons } from './resource';
import type { Addon, AddonChanges, AddonFields, NewAddon } from './schemas';

const defaults: Omit<AddonFields, 'name' | 'price'> = {
  description: null,
  type: null,
  charge_type: 'recurring',
  interval: 1,
  interval_unit: 'month',
  currency: 'USD',
  setup_cost: 0,
  usage: 'on_off',
  quantity_unit: null,
  meta_data: {},
};

export async function createAddon(tx: Tx, given: NewAddon): Promise<Addon> {
  const addon = checkAddon({ ...defaults, ...given });
  const { id } = await tx
    .insertInto('addons')
    .values({ ...addon, meta_data: JSON.stringify(addon.meta_data) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return get(tx, addons, id);
}

export async function updateAddon(tx: Tx, id: string, changes: AddonChanges): Promise<Addon> {
  await tx.selectFrom('addons').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  const before = await get(tx, addons, id);
  const addon = checkAddon({
    ...before,
    ...changes,
    meta_data: { ...before.meta_data, ...changes.meta_data },
  });
  await tx
    .updateTable('addons')
    .set({ ...addon, meta_data: JSON.stringify(addon.meta_data) })
    .where('id', '=', id)
    .execute();
  return get(tx, addons, id);
}
