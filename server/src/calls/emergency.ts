import { formatPhone } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { list } from '../core/list/read';
import { alertEmergencyContacts } from '../customers/emergencyContacts/alerts';
import { alertOfEmergency } from '../identity/partner/notifications';
import { confirmedAddressOf } from '../lines/confirmedAddress';
import type { Line } from '../lines/lock';
import { phoneLines } from '../lines/resource';
import { describeEmergency, type EmergencyCall } from './emergencyWords';
import type { CallEvent } from './events';
import type { Party } from './records';

type Start = Extract<CallEvent, { type: 'call.started' }>;

/** Tells a customer and their reseller that a line has called 911: which, when, and where responders are being sent. */
export async function reportEmergencyCall(tx: Tx, { call_id, endpoint, from, at }: Start): Promise<void> {
  const start = { call_id, endpoint, start_time: at, from_number: from?.replace('+', ''), to_number: '911' };
  const { rows } =
    await sql<Party>`select * from call_parties(${JSON.stringify([start])}::text::jsonb)`.execute(tx);

  for (const { partner_id, customer_id, phone_line_id } of rows) {
    await asPartner(tx, partner_id, async () => {
      // It may have been deleted while the report waited at the switch.
      const [line] = phone_line_id ? (await list(tx, phoneLines, {}, { id: phone_line_id })).data : [];
      const call: EmergencyCall = {
        at,
        customerName: line?.customer_name,
        number: line?.emergency_number ? formatPhone(line.emergency_number) : (from ?? undefined),
        extension: line && (await extensionOf(tx, line)),
        address: line && (await confirmedAddressOf(tx, line)),
      };
      if (customer_id)
        await alertEmergencyContacts(tx, customer_id, (language, zone) =>
          describeEmergency(call, language, zone),
        );
      await alertOfEmergency(tx, {
        en: describeEmergency(call, 'en', 'UTC'),
        es: describeEmergency(call, 'es', 'UTC'),
        path: line ? `/phone-line/${line.id}` : '/cdrs',
      });
    });
  }
}

function extensionOf(tx: Tx, line: Line): Promise<EmergencyCall['extension']> {
  return tx
    .selectFrom('extensions')
    .select(['extension', 'display_name'])
    .where('phone_line_id', '=', line.id)
    .executeTakeFirst();
}
