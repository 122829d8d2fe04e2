import type { TObject } from 'typebox';
import type { Tx } from '../core/database/Database';
import { notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Resource, Row } from '../core/list/resource';
import { lockCustomer } from '../customers/customers';

export interface OwnedKey {
  customer_id: string;
  id: string;
}

/** Reads one of a customer's items, and holds it by holding the customer. */
export async function lockOwned<Schema extends TObject>(
  tx: Tx,
  resource: Resource<Schema>,
  { customer_id, id }: OwnedKey,
): Promise<Row<Resource<Schema>>> {
  await lockCustomer(tx, customer_id);
  const item = await get(tx, resource, id);
  if (Reflect.get(item, 'customer_id') !== customer_id) throw notFound(resource.noun);
  return item;
}
