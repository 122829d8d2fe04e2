import { addressLines } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { addressAt } from '../../customers/addresses/addresses';
import { inFull } from '../../customers/addresses/inFull';
import type { PostalAddress } from '../../customers/addresses/schemas';
import { alert } from '../../identity/partner/notifications';
import { tryAddress } from '../e911';
import { lockNumberAndHolder, type LockedNumber } from '../lock';
import { checkMayChange, withResellersReach } from './rights';

/** Moves one number to a place that the carrier has accepted. The record of its old address is left as it is. */
export async function changeOwnAddress(tx: Tx, numberId: string, place: PostalAddress): Promise<void> {
  const number = await lockNumberAndHolder(tx, numberId);
  const customer_id = await checkMayChange(tx, numberId);
  await withResellersReach(tx, async () => {
    const address_id = await addressAt(tx, customer_id, place);
    if (address_id === number.e911address_id && number.e911_status !== 'failed') return;
    await tryAddress(tx, number, { customer_id, address_id });
    await tellStaff(tx, number, place);
  });
}

async function tellStaff(tx: Tx, before: LockedNumber, place: PostalAddress): Promise<void> {
  const { id, number_display: number, customer_id, e911address_id } = before;
  const { display_name: customer } = await tx
    .selectFrom('customers')
    .select('display_name')
    .where('id', '=', customer_id)
    .executeTakeFirstOrThrow();
  const former = await tx
    .selectFrom('addresses')
    .selectAll()
    .where('id', '=', e911address_id)
    .executeTakeFirst();
  const from = former && addressLines(former).join(', ');
  const to = addressLines(inFull(place)).join(', ');
  await alert(tx, {
    en: {
      subject: `Emergency address changed: ${number}`,
      text: [
        `${customer} has changed the emergency address of ${number}. It is pending until the carrier confirms it.`,
        `New: ${to}`,
        `Before: ${from ?? 'none'}`,
      ].join('\n'),
    },
    es: {
      subject: `Dirección de emergencia cambiada: ${number}`,
      text: [
        `${customer} cambió la dirección de emergencia del ${number}. Queda pendiente hasta que el operador la confirme.`,
        `Nueva: ${to}`,
        `Anterior: ${from ?? 'ninguna'}`,
      ].join('\n'),
    },
    path: `/numbers?number=${id}`,
  });
}
