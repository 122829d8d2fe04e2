import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { groupBy } from '../../core/groupBy';
import { conflict } from '../../core/http/Problem';
import type { Vault } from '../../core/Vault';
import { renameLines } from '../../lines/renameLines';
import { enableE911ForAll } from '../../numbers/e911';
import type { HeldNumber } from '../../numbers/owned';
import { isSamePlace, showAddress } from '../tables/address';
import type { Tools } from '../tables/Importer';
import { addressesOf, addressIdsFor } from './knownAddresses';
import type { Seat } from './writeSeats';

export interface SeatInUse {
  seat: Seat;
  number: HeldNumber | undefined;
  customer_id: string;
  line_id: string;
}

/** A port of a line's, or without `mac` the line's own account. */
interface Login {
  line_id: string;
  sip_username: string;
  sip_password: string | null;
  mac: string | null;
  model_id: string | null;
  port_number: number | null;
}

/** For seats whose number has its line. Nothing that a row asks for may pass as done when it is not. */
export async function compareSeats(tx: Tx, seats: SeatInUse[], tools: Tools<Seat>): Promise<void> {
  if (seats.length === 0) return;
  const lineIds = sql`any(${seats.map(({ line_id }) => line_id)}::uuid[])`;
  const names = await tx
    .selectFrom('line_names')
    .select(['id', 'name', 'extension'])
    .where(sql<boolean>`id = ${lineIds}`)
    .execute();
  const lines = new Map(names.map((line) => [line.id, line]));
  const { rows } = await sql<Login>`
    select phone_line_id as line_id, sip_username, sip_password, mac, model_id, port_number
      from ports join devices on devices.id = device_id where phone_line_id = ${lineIds}
    union all
    select id, sip_username, sip_password, null, null, null from line_accounts where id = ${lineIds}`.execute(
    tx,
  );
  const logins = groupBy(rows, ({ line_id }) => line_id);

  const users = await tx
    .selectFrom('users')
    .select(['phone_line_id', 'email'])
    .where(sql<boolean>`phone_line_id = ${lineIds}`)
    .execute();
  const emails = new Map(users.map(({ phone_line_id, email }) => [phone_line_id, email]));

  const renamed = [];
  for (const { seat, number, line_id } of seats) {
    if (number && number.usage !== 'primary_number')
      throw conflict('This number already has a line, of which it is not the primary number.', 'number');
    const [line, own = []] = [lines.get(line_id), logins.get(line_id)];
    refuseOtherWiring(seat, own, line?.extension);
    refuseOtherAccount(seat, own, tools.sipVault);
    refuseOtherUser(seat, emails.get(line_id));
    if (tools.shouldUpdate(seat, { name: seat.name }, { name: line?.name }))
      renamed.push({ id: line_id, name: seat.name });
  }
  await renameLines(tx, renamed);
  await compareAddresses(tx, seats, tools);
}

async function compareAddresses(tx: Tx, seats: SeatInUse[], { shouldUpdate }: Tools<Seat>): Promise<void> {
  const stored = await addressesOf(
    tx,
    seats.map(({ customer_id }) => customer_id),
  );
  const addresses = new Map(stored.map((address) => [address.id, address]));
  const moves = seats.flatMap(({ seat, number, customer_id }) => {
    const [{ address }, present] = [seat, addresses.get(number?.e911address_id ?? '')];
    if (!number || !address || (present && isSamePlace(present, address))) return [];
    const isWanted = shouldUpdate(seat, { address: showAddress(address) }, { address: showAddress(present) });
    return isWanted ? { number_id: number.id, customer_id, address } : [];
  });
  const ids = await addressIdsFor(tx, moves);
  await enableE911ForAll(
    tx,
    [...ids].map(([move, address_id]) => ({ ...move, address_id })),
  );
}

/** An import moves no phone and no extension, since other lines and groups depend on them. */
function refuseOtherWiring(
  { phone, extension }: Seat,
  logins: Login[],
  linesExtension: string | null | undefined,
): void {
  const isOnPort = logins.some(
    ({ mac, model_id, port_number }) =>
      mac === phone?.mac && model_id === phone.model.id && port_number === phone.port,
  );
  if (phone && !isOnPort)
    throw conflict(
      'This number already has a line, which is not on this port of this phone. Change the line on its own page.',
      'mac',
    );
  if (extension && extension !== linesExtension)
    throw conflict(
      'This number already has a line, which does not have this extension. Change the line on its own page.',
      'extension',
    );
}

/** Nor does it sign a working phone out. */
function refuseOtherAccount({ account }: Seat, logins: Login[], vault: Vault): void {
  if (!account) return;
  const named = logins.find(({ sip_username }) => sip_username === account.user_id);
  if (named?.sip_password && vault.open(named.sip_password, account.user_id) === account.password) return;
  throw conflict(
    'This number already has a line, with other SIP credentials. Leave both cells empty to keep those, or delete the line first.',
    named ? 'sip_password' : 'sip_username',
  );
}

/** Nor does it give anyone the messages of a line that is in use. */
function refuseOtherUser({ user }: Seat, linesUser: string | undefined): void {
  if (user && user.email.toLowerCase() !== linesUser?.toLowerCase())
    throw conflict(
      'This number already has a line, which does not have this user. Add them on the Users page.',
      'user_email',
    );
}
