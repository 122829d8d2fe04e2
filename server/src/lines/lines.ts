import { randomUUID } from 'node:crypto';
import { defaultFeatures, newVoicemailPin } from '@patchbay/shared-api/rules';
import type { Static } from 'typebox';
import type { Db, Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { invalid } from '../core/http/Problem';
import { count } from '../core/list/read';
import type { Pins } from '../core/Pins';
import { lockCustomers } from '../customers/customers';
import { connectPorts } from '../devices/ports';
import { readSettings } from '../identity/partner/settings';
import { givePrimaryNumbers } from '../numbers/assign';
import { disableE911, enableE911ForAll } from '../numbers/e911';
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

type Order = NewLine & { customer_id: string };

/** Creates each line with its number, ports, emergency address and voicemail box. Returns their ids, in the same order. */
export async function createLines(tx: Tx, pins: Pins, given: Order[]): Promise<string[]> {
  if (given.length === 0) return [];
  const customerOf = await lockCustomers(
    tx,
    given.map(({ customer_id }) => customer_id),
  );
  const orders = given.map((order) => ({
    ...order,
    id: randomUUID(),
    customer_id: customerOf(order.customer_id).id,
  }));

  const lines = [];
  for (const order of orders) {
    const { primary_number_id, ports, features, e911address_id, voicemail, ...settings } = order;
    // E-911 is kept on the primary number.
    const { e911, ...allowed } = { ...defaultFeatures, ...features };
    const outbound_caller_id = await checkedCallerId(tx, order.customer_id, order, primary_number_id);
    lines.push({
      ...settings,
      name: order.name?.trim(),
      outbound_caller_id,
      features: JSON.stringify(allowed),
    });
  }
  await tx.insertInto('phone_lines').values(lines).execute().catch(explainViolation);
  await givePrimaryNumbers(
    tx,
    orders.flatMap(({ primary_number_id, ...line }) =>
      primary_number_id ? { ...line, primary_number_id } : [],
    ),
  );
  await connectPorts(
    tx,
    orders.flatMap(({ id: phone_line_id, customer_id, ports = [] }) =>
      ports.map((id) => ({ id, phone_line_id, customer_id })),
    ),
  );
  await applyE911(tx, orders);

  const settings = await readSettings(tx);
  const boxes = orders.map(({ id: phone_line_id, customer_id, voicemail }) => {
    const id = randomUUID();
    const pin = pins.seal(voicemail?.pin ?? newVoicemailPin(settings), id);
    return { timezone: customerOf(customer_id).timezone, ...voicemail, id, pin, customer_id, phone_line_id };
  });
  await tx.insertInto('voicemail_boxes').values(boxes).execute();
  for (const table of ['call_forwarding', 'follow_me', 'speed_dial'] as const)
    await tx
      .insertInto(table)
      .values(orders.map(({ id, customer_id }) => ({ id, customer_id })))
      .execute();
  return orders.map(({ id }) => id);
}

/** An order that says nothing of E-911 leaves the number the address that it may already have. */
async function applyE911(tx: Tx, orders: Order[]): Promise<void> {
  const choices = [];
  for (const { customer_id, primary_number_id: number_id, features, e911address_id: address_id } of orders) {
    const enabled = features?.e911;
    if (!number_id && (enabled || address_id))
      throw invalid({ e911address_id: "A line without a number uses its location's emergency number." });
    if (!number_id) continue;
    if (enabled === true && !address_id)
      throw invalid({ e911address_id: 'Choose an address to enable E-911.' });
    if (enabled === false && address_id)
      throw invalid({ e911address_id: 'Enable E-911 to give it an address.' });

    if (address_id) choices.push({ number_id, customer_id, address_id });
    else if (enabled === false || address_id === null) await disableE911(tx, number_id);
  }
  await enableE911ForAll(tx, choices);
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
