import { randomUUID } from 'node:crypto';
import { defaultFeatures, newVoicemailPin } from '@patchbay/shared-api/rules';
import type { Static } from 'typebox';
import type { Db, Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { invalid } from '../core/http/Problem';
import { count } from '../core/list/read';
import type { Pins } from '../core/Pins';
import { lockCustomer } from '../customers/customers';
import { connectPorts } from '../devices/ports';
import { readSettings } from '../identity/partner/settings';
import { givePrimaryNumber } from '../numbers/assign';
import { disableE911, enableE911 } from '../numbers/e911';
import { checkedCallerId } from './callerId';
import { phoneLines } from './resource';
import type { LineStats, NewLine } from './schemas';

export const explainViolation = explain({
  a_forced_expiry_has_a_value: () =>
    invalid({ sip_force_expires_value: 'Give the number of seconds to force.' }),
  fax_mail_has_a_recipient: () => invalid({ fax_emails: 'Notice by e-mail needs at least one address.' }),
  only_a_trunk_has_several_call_paths: () =>
    invalid({ call_paths: 'Only a SIP trunk has more than one call path.' }),
});

/** Creates a line with its number, ports, emergency address and voicemail box, and returns its id. */
export async function createLine(tx: Tx, pins: Pins, customer_id: string, order: NewLine): Promise<string> {
  const { primary_number_id, ports = [], features, e911address_id, voicemail, ...settings } = order;
  const { timezone } = await lockCustomer(tx, customer_id);
  // E-911 is kept on the primary number.
  const { e911, ...allowed } = { ...defaultFeatures, ...features };
  const outbound_caller_id = await checkedCallerId(tx, customer_id, order, primary_number_id);

  const line = await tx
    .insertInto('phone_lines')
    .values({
      ...settings,
      name: order.name?.trim(),
      customer_id,
      outbound_caller_id,
      features: JSON.stringify(allowed),
    })
    .returning(['id', 'customer_id'])
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  await givePrimaryNumber(tx, primary_number_id, line);
  await connectPorts(tx, ports, line);
  await applyE911(tx, customer_id, order);
  const boxId = randomUUID();
  const pin = pins.seal(voicemail?.pin ?? newVoicemailPin(await readSettings(tx)), boxId);
  await tx
    .insertInto('voicemail_boxes')
    .values({ timezone, ...voicemail, id: boxId, pin, customer_id, phone_line_id: line.id })
    .execute();
  for (const table of ['call_forwarding', 'follow_me', 'speed_dial'] as const)
    await tx.insertInto(table).values(line).execute();
  return line.id;
}

/** An order that says nothing of E-911 leaves the number the address that it may already have. */
async function applyE911(
  tx: Tx,
  customer_id: string,
  { primary_number_id, features, e911address_id: address_id }: NewLine,
): Promise<void> {
  const enabled = features?.e911;
  if (enabled === true && !address_id)
    throw invalid({ e911address_id: 'Choose an address to enable E-911.' });
  if (enabled === false && address_id)
    throw invalid({ e911address_id: 'Enable E-911 to give it an address.' });

  if (address_id) await enableE911(tx, primary_number_id, { customer_id, address_id });
  else if (enabled === false || address_id === null) await disableE911(tx, primary_number_id);
}

export function lineStats(db: Db, customer_id?: string): Promise<Static<typeof LineStats>> {
  return count(
    db,
    phoneLines,
    {
      total_lines: {},
      total_registered: { is_registered: 'true' },
      total_live_call: { state: 'live_call' },
      total_disabled: { status: 'disabled' },
      total_voice_fax_lines: { mode: 'voice_fax' },
      total_voice_only_lines: { mode: 'voice' },
      total_fax_only_lines: { mode: 'fax' },
      total_sip_trunk_lines: { mode: 'sip_trunk' },
      total_lacking_e911: { lacks_e911: 'true' },
      total_personal_lines: { customer_type: 'personal' },
    },
    customer_id ? { customer_id } : {},
  );
}
