// Writes out a reseller's documents as they are now.
import {
  pinVerifier,
  type CustomerDocument,
  type RoutingDocument,
  type SipAccount,
} from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Db } from '../../core/database/Database';
import type { Pins } from '../../core/Pins';
import * as entries from '../../lines/routing/entries';
import type { SipHasher } from '../SipHasher';

export interface Secrets {
  hasher: SipHasher;
  pins: Pins;
  /** Of the switch that is asking. */
  token: string;
}

type Stored = Omit<CustomerDocument, 'accounts'> & {
  accounts: (Omit<SipAccount, 'ha1'> & { sealed_password: string | null })[];
};

const ofCustomer = (table: string) =>
  sql`(${sql.ref(`${table}.partner_id`)}, ${sql.ref(`${table}.customer_id`)}) = (customers.partner_id, customers.id)`;

const accounts = sql`array(
  select jsonb_build_object(
           'username', sip_username, 'sealed_password', sip_password, 'line_id', lines.id, 'codecs', codecs,
           'is_enabled', is_enabled, 'encryption', encryption, 'brand', brand)
    from phone_lines as lines cross join lateral (
      select sip_username, sip_password, sip_codecs as codecs, ports.status = 'enabled' and devices.status = 'enabled' as is_enabled,
             case when audio_encryption = 'in_use' then 'required'
                  when audio_encryption <> 'none' or sip_transport = 'TLS' then 'offered' else 'none' end as encryption,
             (select brand_name from device_models where id = model_id) as brand
        from ports join devices on devices.id = ports.device_id where phone_line_id = lines.id
      union all
      select sip_username, sip_password, '{}', true, 'none', null from line_accounts where id = lines.id
      union all
      select sip_username, sip_password, '{}', true, case kind when 'browser' then 'webrtc' else 'offered' end, null
        from softphones where phone_line_id = lines.id and sip_password is not null) as account
   where ${ofCustomer('lines')} order by sip_username)`;

/** One statement, so that a document never mixes settings from before and after a change. */
export async function customerDocuments(
  db: Db,
  ids: string[],
  secrets: Secrets,
): Promise<[string, RoutingDocument][]> {
  const { rows } = await sql<{ document: Stored }>`
    select jsonb_build_object(
      'kind', 'customer',
      'customer', ${entries.customerEntry},
      'lines', array(select ${entries.lineEntry} from ${entries.lineRows} where ${ofCustomer('lines')} order by lines.id),
      'groups', array(select ${entries.groupEntry} from ${entries.groupRows} where ${ofCustomer('ring')} order by ring.id),
      'bridges', array(select ${entries.bridgeEntry} from ${entries.bridgeRows} where ${ofCustomer('bridge')} order by bridge.id),
      'schedules', array(select ${entries.scheduleEntry} from schedules where ${ofCustomer('schedules')} order by id),
      'menus', array(select ${entries.menuEntry} from menus where ${ofCustomer('menus')} order by id),
      'office', ${entries.officeEntry},
      'extensions', (
        select coalesce(jsonb_object_agg(extension, ${entries.extensionEntry}), '{}')
          from extensions as entry where ${ofCustomer('entry')}),
      'numbers', (
        select coalesce(jsonb_agg(${entries.numberEntry} order by number) filter (where ${entries.isHosted}), '[]')
          from phone_numbers as held where ${ofCustomer('held')}),
      'accounts', ${accounts}) as document
      from customers where id = any (${ids}::uuid[])`.execute(db);
  return rows.map(({ document }) => [document.customer.id, withVerifiers(document, secrets)]);
}

export async function spareDocuments(db: Db, ids: string[]): Promise<[string, RoutingDocument][]> {
  const { rows } = await sql<{ id: string; document: RoutingDocument }>`
    select id, jsonb_build_object('kind', 'spare', 'number', ${entries.numberEntry}) as document
      from phone_numbers as held where id = any (${ids}::uuid[]) and (customer_id is null and ${entries.isHosted}) is true`.execute(
    db,
  );
  return rows.map(({ id, document }) => [id, document]);
}

/** No password and no PIN leaves the server. A PIN that can no longer be read matches nothing. */
function withVerifiers(document: Stored, { hasher, pins, token }: Secrets): CustomerDocument {
  const verifier = (id: string, sealed: string | null): string | null => {
    const pin = sealed && pins.open(sealed, id);
    return sealed && (pin ? pinVerifier(token, id, pin) : 'unreadable');
  };
  return {
    ...document,
    accounts: document.accounts.map(({ sealed_password, ...account }) => ({
      ...account,
      ha1: (sealed_password && hasher.ha1(account.username, sealed_password)) ?? null,
    })),
    bridges: document.bridges.map((bridge) => ({
      ...bridge,
      participant_pin: verifier(bridge.id, bridge.participant_pin),
      host_pin: verifier(bridge.id, bridge.host_pin),
    })),
  };
}
