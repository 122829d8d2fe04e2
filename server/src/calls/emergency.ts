import { addressLines } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { list } from '../core/list/read';
import { alertOfEmergency } from '../identity/partner/notifications';
import { phoneLines } from '../lines/resource';
import type { CallEvent } from './events';
import type { Party } from './records';

type Start = Extract<CallEvent, { type: 'call.started' }>;

/** Tells a reseller that one of its lines has called 911: which, when, and where responders are being sent. */
export async function reportEmergencyCall(tx: Tx, { call_id, endpoint, from, at }: Start): Promise<void> {
  const start = { call_id, endpoint, start_time: at, from_number: from?.replace('+', ''), to_number: '911' };
  const { rows } =
    await sql<Party>`select * from call_parties(${JSON.stringify([start])}::text::jsonb)`.execute(tx);

  for (const { partner_id, phone_line_id } of rows) {
    await asPartner(tx, partner_id, async () => {
      // It may have been deleted while the report waited at the switch.
      const [line] = phone_line_id ? (await list(tx, phoneLines, {}, { id: phone_line_id })).data : [];
      const number = line?.number_display ?? from;
      const caller = { en: number ?? 'a line with no number', es: number ?? 'una línea sin número' };
      const place =
        line?.e911_status === 'active' &&
        (await tx
          .selectFrom('addresses')
          .selectAll()
          .where('id', '=', line.e911address_id)
          .executeTakeFirst());
      await alertOfEmergency(tx, {
        en: {
          subject: `911 was called from ${caller.en}`,
          text: [
            `${line?.customer_name ?? 'A customer'} called 911 from ${caller.en} at ${new Date(at).toUTCString()}.`,
            place
              ? `The emergency address is ${addressLines(place).join(', ')}.`
              : 'This number has no confirmed emergency address, so responders may not know where to go.',
          ].join(' '),
        },
        es: {
          subject: `Se llamó al 911 desde ${caller.es}`,
          text: [
            `${line?.customer_name ?? 'Un cliente'} llamó al 911 desde ${caller.es} el ${new Date(at).toLocaleString('es-US', { dateStyle: 'long', timeStyle: 'long', timeZone: 'UTC' })}.`,
            place
              ? `La dirección de emergencia es ${addressLines(place).join(', ')}.`
              : 'Este número no tiene una dirección de emergencia confirmada, por lo que los servicios de emergencia podrían no saber adónde ir.',
          ].join(' '),
        },
        path: line ? `/phone-line/${line.id}` : '/cdrs',
      });
    });
  }
}
