import { effectiveSettings, settingsOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { list } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { sipServerOf, type SipServer } from '../core/sipServer';
import type { Vault } from '../core/Vault';
import { credentialsOf } from '../devices/credentials';
import { storedKeys } from '../devices/keys/keys';
import { lockPort, lockPortsOf } from '../devices/ports';
import { ports, type devices } from '../devices/resource';
import { clockOf } from './clock';
import { placeKeys } from './placeKeys';
import type { Account, Setup } from './Setup';

export interface Provisioner {
  vault: Vault;
  /** The default switch's. */
  sipServer: SipServer;
  /** Where phones reach this server. */
  baseUrl: string;
}

const onEverySwitch = ['PCMU', 'PCMA', 'G722'];

export function addressOf({ baseUrl }: Provisioner, key: string): string {
  return `${baseUrl}/provision/${key}/`;
}

/** The caller holds the device. A port that has no password yet gets one now. */
export async function readSetup(
  tx: Tx,
  provisioner: Provisioner,
  device: Row<typeof devices>,
  key: string,
): Promise<Setup> {
  const { id, model_name: model, custom_settings } = device;
  await lockPortsOf(tx, [id]);
  const { data } = await list(
    tx,
    ports,
    { limit: device.total_ports, sort: 'port_number' },
    { device_id: id },
  );

  const sipServer = await sipServerOf(tx, provisioner.sipServer);
  const described: Setup['ports'] = [];
  for (const port of data) {
    // A disabled port or device keeps its account, with which it can make emergency calls and no others.
    const isOn = port.phone_line_id !== null;
    described.push({
      number: port.port_number,
      account: isOn ? await accountOf(tx, { ...provisioner, sipServer }, device, port) : undefined,
      settings: effectiveSettings(settingsOf(model, 'port'), custom_settings, port.custom_settings),
    });
  }
  const keys = await storedKeys(tx, id);
  return {
    clock: clockOf(await zoneOf(tx, device), new Date().getFullYear()),
    keys: keys ? placeKeys(model, described, keys) : [],
    mac: device.mac.toLowerCase(),
    model,
    url: addressOf(provisioner, key),
    settings: effectiveSettings(settingsOf(model, 'device'), custom_settings),
    ports: described,
  };
}

/** That of its first line's location, or else its customer's. */
async function zoneOf(tx: Tx, { id, customer_id }: Row<typeof devices>): Promise<string> {
  const { zone } = await tx
    .selectNoFrom(
      sql<string>`coalesce(
        (select (location_of(phone_line_id)).timezone from ports
          where device_id = ${id} and phone_line_id is not null order by port_number limit 1),
        (select timezone from customers where id = ${customer_id}), 'UTC')`.as('zone'),
    )
    .executeTakeFirstOrThrow();
  return zone;
}

async function accountOf(
  tx: Tx,
  { vault, sipServer }: Provisioner,
  device: Row<typeof devices>,
  { id, phone_line_id, sip_transport, sip_expires, sip_codecs }: Row<typeof ports>,
): Promise<Account> {
  const number = await tx
    .selectFrom('phone_numbers')
    .select(['number_display', 'friendly_name'])
    .where('phone_line_id', '=', phone_line_id)
    .where('usage', '=', 'primary_number')
    .executeTakeFirst();
  const seat = number
    ? undefined
    : await tx
        .selectFrom('extensions')
        .select(['extension', 'display_name'])
        .where('phone_line_id', '=', phone_line_id)
        .executeTakeFirst();
  const name = number?.friendly_name ?? seat?.display_name ?? device.customer_name ?? '';
  return {
    ...(await credentialsOf(tx, vault, await lockPort(tx, device.id, id))),
    name,
    label: number?.number_display ?? seat?.extension ?? name,
    host: sipServer.host,
    // As 5061 is to 5060.
    port: sipServer.port + (sip_transport === 'TLS' ? 1 : 0),
    transport: sip_transport,
    // The keys travel in the signaling, so they are secret only where that is.
    encryptsAudio: sip_transport === 'TLS',
    expires: sip_expires,
    codecs: usableCodecs(sip_codecs),
  };
}

/** A phone that had only codecs which the switch lacks could place no call, not even to 911. */
function usableCodecs(chosen: string[]): string[] {
  return chosen.some((codec) => onEverySwitch.includes(codec)) ? chosen : [...chosen, 'PCMU'];
}
