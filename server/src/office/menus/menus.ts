import { menuKeys } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { lockOwned, type OwnedKey } from '../../business/lockOwned';
import type { Tx } from '../../core/database/Database';
import { defineResource } from '../../core/list/resource';
import { lockCustomer } from '../../customers/customers';
import { checkedExit } from '../../destinations/destinations';
import { exitColumns } from '../exitColumns';
import { Menu, type MenuChanges, type NewMenu } from './schemas';

export const menus = defineResource({
  name: 'Menu',
  noun: 'menu',
  schema: Menu,
  source: (db) =>
    db
      .selectFrom('menus')
      .select([
        'id',
        'created_at',
        'updated_at',
        'customer_id',
        'name',
        'dial_extensions',
        'timeout',
        'repeats',
        'prompt_text',
      ])
      .select([
        sql`(select coalesce(jsonb_object_agg(key, shown_destination(value)), '{}') from jsonb_each(keys))`.as(
          'keys',
        ),
        sql`shown_destination(no_choice)`.as('no_choice'),
        sql`shown_destination(wrong_choice)`.as('wrong_choice'),
        sql`(select created_at from files where id = prompt_file_id)`.as('prompt_changed_at'),
      ]),
  defaultSort: 'name',
});

/** Returns its id. */
export async function addMenu(tx: Tx, customer_id: string, menu: NewMenu): Promise<string> {
  await lockCustomer(tx, customer_id);
  const { name, keys, no_choice, wrong_choice, ...settings } = menu;
  const { id } = await tx
    .insertInto('menus')
    .values({
      ...settings,
      ...(await exitColumns(tx, customer_id, { no_choice, wrong_choice })),
      ...{ customer_id, name: name.trim(), keys: await keysColumn(tx, customer_id, keys) },
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeMenu(tx: Tx, key: OwnedKey, changes: MenuChanges): Promise<void> {
  const before = await lockOwned(tx, menus, key);
  const { name, keys, no_choice, wrong_choice, dial_extensions, timeout, repeats } = {
    ...before,
    ...changes,
  };
  await tx
    .updateTable('menus')
    .set({
      ...(await exitColumns(tx, key.customer_id, { no_choice, wrong_choice }, before)),
      ...{ name: name.trim(), dial_extensions, timeout, repeats },
      keys: await keysColumn(tx, key.customer_id, keys, before.keys),
    })
    .where('id', '=', key.id)
    .execute();
}

async function keysColumn(
  tx: Tx,
  customerId: string,
  keys: NewMenu['keys'],
  before: NewMenu['keys'] = {},
): Promise<string> {
  const checked: NewMenu['keys'] = {};
  for (const key of menuKeys) {
    const exit = keys[key];
    if (exit) checked[key] = await checkedExit(tx, customerId, `keys.${key}`, exit, before[key]);
  }
  return JSON.stringify(checked);
}
