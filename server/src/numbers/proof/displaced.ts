import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { alert } from '../../identity/partner/notifications';
import { rememberLineAddress } from '../disconnect';
import { endAssignment } from '../history';
import type { LockedNumber } from '../lock';

/**
 * Deletes a claim that another reseller's proof has displaced, and tells staff. The number was never theirs, so it does
 * not age, and the carrier is asked neither to release it nor to drop its address. Hold the customer's lock.
 */
export async function dropClaim(tx: Tx, claim: LockedNumber, now: Date): Promise<void> {
  const { id, number_display: number, phone_line_id, usage } = claim;
  await rememberLineAddress(tx, claim);
  await tx
    .updateTable('phone_numbers')
    .set({
      status: 'deleted',
      customer_id: null,
      phone_line_id: null,
      usage: 'unassigned',
      port_order_id: null,
      aging_until: null,
      e911enabled: false,
      e911address_id: null,
      e911_status: 'disabled',
      e911_revision: sql`e911_revision + 1`,
    })
    .where('id', '=', id)
    .execute();
  await endAssignment(tx, id, now);

  const wasPrimary = usage === 'primary_number';
  await alert(tx, {
    en: {
      subject: `Number removed: ${number}`,
      text: [
        `Another reseller has proven that ${number} is theirs. Yours was unproven, so it has been removed.`,
        ...(wasPrimary
          ? ['Its line now has no primary number. Give it one, with an emergency address.']
          : []),
        'If the number is yours, contact the operator of this portal.',
      ].join(' '),
    },
    es: {
      subject: `Número retirado: ${number}`,
      text: [
        `Otro revendedor comprobó que el ${number} es suyo. Usted no lo había comprobado, por lo que se retiró.`,
        ...(wasPrimary
          ? ['Su línea quedó sin número principal. Asígnele uno, con dirección de emergencia.']
          : []),
        'Si el número le pertenece, comuníquese con quien administra este portal.',
      ].join(' '),
    },
    path: phone_line_id ? `/phone-line/${phone_line_id}` : '/numbers',
  });
}
