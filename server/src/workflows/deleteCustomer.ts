import { endCustomerSubscriptions } from '../catalogue/subscriptions/subscriptions';
import type { Tx } from '../core/database/Database';
import { deleteCustomerAddresses } from '../customers/addresses/addresses';
import { lockCustomer, markDeleted } from '../customers/customers';
import { unassignCustomerDevices } from '../devices/assignment';
import { deleteDialPlan } from '../extensions/dialPlan';
import { deleteOffice } from '../office/deleteOffice';
import { removeCustomerUsers } from '../identity/customerUsers';
import { disableCustomerLines } from '../lines/disableCustomerLines';
import { deleteCustomerMessages } from '../messages/mailbox';
import { disconnectCustomerNumbers } from '../numbers/disconnect';

/**
 * Ends a customer's service for good, and keeps the record for the history that names it. Whatever gives a
 * customer something takes the same lock, so it either comes first and is undone here, or finds no customer.
 */
export async function deleteCustomer(tx: Tx, id: string, now: Date): Promise<void> {
  await lockCustomer(tx, id);
  await endCustomerSubscriptions(tx, id);
  await disableCustomerLines(tx, id);
  await deleteCustomerMessages(tx, id);
  await unassignCustomerDevices(tx, id);
  await disconnectCustomerNumbers(tx, id, now);
  await deleteOffice(tx, id);
  await deleteDialPlan(tx, id);
  await deleteCustomerAddresses(tx, id);
  await removeCustomerUsers(tx, id);
  await markDeleted(tx, id);
}
