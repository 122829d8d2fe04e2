// Kari's Law: someone at the customer must hear of a call to 911, to meet the responders and let them in.
import { partnerLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { forbidden, notFound } from '../../core/http/Problem';
import { email, object } from '../../core/schema';
import { lockCustomer } from '../customers';
import { customers } from '../resource';

export const NamedContacts = object({
  emails: Type.Array(email(), { maxItems: partnerLimits.recipients, description: 'The whole list' }),
});

export const EmergencyContacts = object({
  ...NamedContacts.properties,
  default_email: Type.String({
    description: "The customer's own address, which is told while `emails` is empty",
  }),
  may_change: Type.Boolean({ description: 'False for a business user' }),
});
type EmergencyContacts = Static<typeof EmergencyContacts>;

export function readEmergencyContacts(tx: Tx, customerId: string): Promise<EmergencyContacts> {
  return tx
    .selectFrom('customers')
    .select(['emergency_emails as emails', 'email as default_email'])
    .select(sql<boolean>`current_customer_id() is null or sees_whole_account()`.as('may_change'))
    .where('id', '=', customerId)
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow(() => notFound(customers.noun));
}

export async function nameEmergencyContacts(
  tx: Tx,
  customerId: string,
  emails: string[],
): Promise<EmergencyContacts> {
  await lockCustomer(tx, customerId);
  const before = await readEmergencyContacts(tx, customerId);
  if (!before.may_change)
    throw forbidden("Only your account's administrator can choose who is told of a 911 call.");
  const emergency_emails = [...new Set(emails.map((address) => address.toLowerCase()))];
  await tx.updateTable('customers').set({ emergency_emails }).where('id', '=', customerId).execute();
  return { ...before, emails: emergency_emails };
}
