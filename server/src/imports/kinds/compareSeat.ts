import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import type { Vault } from '../../core/Vault';
import { renameLine } from '../../lines/renameLine';
import { enableE911 } from '../../numbers/e911';
import type { HeldNumber } from '../../numbers/owned';
import { isSamePlace, showAddress } from '../tables/address';
import type { Tools } from '../tables/Importer';
import { addressesOf, addressFor } from './knownAddresses';
import type { Seat } from './writeSeats';

type NumberInUse = HeldNumber & { customer_id: string; phone_line_id: string };

/** For a seat whose number has its line. Nothing that its row asks for may pass as done when it is not. */
export async function compareSeat(
  tx: Tx,
  seat: Seat,
  number: NumberInUse,
  tools: Tools<Seat>,
): Promise<void> {
  const { customer_id, phone_line_id: lineId } = number;
  if (number.usage !== 'primary_number')
    throw conflict('This number already has a line, of which it is not the primary number.', 'number');
  await refuseOtherWiring(tx, seat, lineId);
  await refuseOtherAccount(tx, tools.sipVault, seat, lineId);

  const { name, address } = seat;
  const line = await tx
    .selectFrom('line_names')
    .select('name')
    .where('id', '=', lineId)
    .executeTakeFirstOrThrow();
  if (tools.shouldUpdate(seat, { name }, line)) await renameLine(tx, { customer_id, line_id: lineId }, name);

  if (!address) return;
  const present = (await addressesOf(tx, [customer_id])).find(({ id }) => id === number.e911address_id);
  if (present && isSamePlace(present, address)) return;
  if (tools.shouldUpdate(seat, { address: showAddress(address) }, { address: showAddress(present) }))
    await enableE911(tx, number.id, { customer_id, address_id: await addressFor(tx, customer_id, address) });
}

/** An import moves no phone and no extension, since other lines and groups depend on them. */
async function refuseOtherWiring(tx: Tx, { phone, extension }: Seat, lineId: string): Promise<void> {
  const port = tx
    .selectFrom('ports')
    .innerJoin('devices', 'devices.id', 'device_id')
    .select('ports.id')
    .where((eb) =>
      eb.and({ phone_line_id: lineId, mac: phone?.mac, model_id: phone?.model.id, port_number: phone?.port }),
    );
  if (phone && !(await port.executeTakeFirst()))
    throw conflict(
      'This number already has a line, which is not on this port of this phone. Change the line on its own page.',
      'mac',
    );

  const entry = tx
    .selectFrom('extensions')
    .select('id')
    .where((eb) => eb.and({ phone_line_id: lineId, extension }));
  if (extension && !(await entry.executeTakeFirst()))
    throw conflict(
      'This number already has a line, which does not have this extension. Change the line on its own page.',
      'extension',
    );
}

/** Nor does it sign a working phone out. */
async function refuseOtherAccount(tx: Tx, vault: Vault, { account }: Seat, lineId: string): Promise<void> {
  if (!account) return;
  const columns = ['sip_username', 'sip_password'] as const;
  const accounts = [
    ...(await tx.selectFrom('ports').select(columns).where('phone_line_id', '=', lineId).execute()),
    ...(await tx.selectFrom('line_accounts').select(columns).where('id', '=', lineId).execute()),
  ];
  const named = accounts.find(({ sip_username }) => sip_username === account.user_id);
  if (named?.sip_password && vault.open(named.sip_password, account.user_id) === account.password) return;
  throw conflict(
    'This number already has a line, with other SIP credentials. Leave both cells empty to keep those, or delete the line first.',
    named ? 'sip_password' : 'sip_username',
  );
}
