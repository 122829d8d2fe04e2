import type { Tx } from '../../core/database/Database';
import { get } from '../../core/list/read';
import { lockAccounts } from '../lockAccounts';
import { invoices } from './resource';
import type { Invoice } from './schemas';

/** Holds an invoice by way of its customer, and returns it as it is then. */
export async function lockInvoice(tx: Tx, id: string): Promise<Invoice> {
  await lockAccounts(tx, [(await get(tx, invoices, id)).customer_id]);
  return get(tx, invoices, id);
}
