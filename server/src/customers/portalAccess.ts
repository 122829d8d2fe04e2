// A customer with portal access has one user at the customer's own address: the account holder.
// Its business users outlast a loss of portal access, but cannot sign in meanwhile.
import { permissionsOfEndUser } from '@patchbay/shared-api/rules';
import type { Selectable } from 'kysely';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { hasPermission } from '../core/database/scope';
import type { Customers } from '../core/database/tables.generated';
import { conflict, forbidden } from '../core/http/Problem';
import { inviteHolderAgain, readdressHolder, removeHolder } from '../identity/accountHolder';
import {
  endCustomerSessions,
  findCustomerUser,
  renameUser,
  welcomeBusinessUsers,
} from '../identity/customerUsers';
import { sendWelcome } from '../identity/links/passwordLinks';

type Account = Pick<
  Selectable<Customers>,
  'id' | 'email' | 'first_name' | 'last_name' | 'portal_access' | 'status'
>;

/**
 * Whoever chooses a customer's address gets their invoices, and can sign in as the account holder, now or when portal
 * access is turned on. So they must have every permission that the holder has.
 */
export async function checkMayReaddress(tx: Tx): Promise<void> {
  if (!(await hasPermission(tx, ...permissionsOfEndUser)))
    throw forbidden(
      "Only an owner can change a customer's e-mail address, since it opens their invoices and payments.",
    );
}

/** Brings the account holder into line with a change to the customer, whose lock the caller holds. */
export async function followCustomer(tx: Tx, before: Account, after: Account): Promise<void> {
  // On the way back in as well: a sign-in that was under way when access ended may have left a session.
  if (maySignIn(before) !== maySignIn(after)) await endCustomerSessions(tx, after.id);

  if (after.portal_access && !before.portal_access) await welcomeBusinessUsers(tx, after.id);

  const holderId = await findCustomerUser(tx, before.id, before.email);
  if (!holderId) {
    if (after.portal_access) await inviteHolderAgain(tx, after);
    return;
  }
  if (!after.portal_access) return removeHolder(tx, holderId, after.id);

  if (before.email.toLowerCase() !== after.email.toLowerCase()) await readdressHolder(tx, holderId, after);
  // Users can rename themselves, which an unrelated edit must not undo.
  if (before.first_name !== after.first_name || before.last_name !== after.last_name) {
    await renameUser(tx, holderId, after);
  }
}

/** Mails a fresh link. The password, if one has been chosen, works until the link is used. */
export async function resendWelcome(tx: Tx, { id, email, portal_access }: Account): Promise<void> {
  const holderId = portal_access && (await findCustomerUser(tx, id, email));
  if (!holderId) throw conflict('This customer has no portal access. Enabling it sends the welcome mail.');
  await sendWelcome(tx, holderId);
  await recordAction(tx, {
    action: 'welcome_email',
    resource: 'customers',
    resource_id: id,
    customer_id: id,
  });
}

function maySignIn({ portal_access, status }: Account): boolean {
  return portal_access && (status === 'enabled' || status === 'suspended');
}
