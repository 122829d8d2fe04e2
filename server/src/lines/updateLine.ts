import type { Feature } from '@patchbay/shared-api/rules';
import type { Tx } from '../core/database/Database';
import { conflict, forbidden } from '../core/http/Problem';
import { updateNumber } from '../numbers/settings';
import { checkedCallerId } from './callerId';
import { explainViolation } from './lines';
import { checkAllowed, isEndUser, lockLine, type Editor, type Line, type LineKey } from './lock';
import type { LineChanges } from './schemas';

/** What an end user may change, each with the feature that it needs. The rest affects cost or safety. */
const endUserSwitches: Record<string, Feature> = {
  do_not_disturb: 'do_not_disturb',
  block_anonymous: 'block_anonymous',
  record_inbound: 'call_recording',
  record_outbound: 'call_recording',
  record_ondemand: 'call_recording',
  announce_recording: 'call_recording',
};

/** Returns the line as it was. */
export async function updateLine(tx: Tx, actor: Editor, key: LineKey, changes: LineChanges): Promise<Line> {
  const line = await lockLine(tx, key);
  for (const field of isEndUser(actor) ? Object.keys(changes) : []) {
    const feature = endUserSwitches[field];
    if (!feature) throw forbidden(`Only your provider can change ${field}.`);
    checkAllowed(actor, line, feature);
  }

  const { features, e911address_id, cnam, ...settings } = changes;
  // E-911 and the caller name are kept on the primary number.
  const { e911, ...allowed } = { ...line.features, e911: undefined, ...features };
  const isTrunk = (settings.mode ?? line.mode) === 'sip_trunk';
  await tx
    .updateTable('phone_lines')
    .set({
      ...(!isTrunk && { call_paths: 1 }),
      ...settings,
      name: changes.name && changes.name.trim(),
      features: JSON.stringify(allowed),
      outbound_caller_id: await callerIdAfter(tx, line, changes),
    })
    .where('id', '=', line.id)
    .execute()
    .catch(explainViolation);

  if ([e911, e911address_id, cnam].every((value) => value === undefined)) return line;
  if (!line.primary_number_id)
    throw conflict('This line has no primary number, so it has no emergency address or caller name.');
  await updateNumber(tx, line.primary_number_id, { e911enabled: e911, e911address_id, cnam });
  return line;
}

async function callerIdAfter(tx: Tx, line: Line, changes: LineChanges): Promise<string | null> {
  const { outbound_caller_id_mode: mode = line.outbound_caller_id_mode, outbound_caller_id: given } = changes;
  const features = { ...line.features, ...changes.features };
  const isSameMode = mode === line.outbound_caller_id_mode;
  if (isSameMode && given === undefined) {
    if (mode === 'custom_number' && !features.any_outbound_caller_id)
      throw conflict('This line shows a custom caller ID. Choose another caller ID first.');
    return line.outbound_caller_id;
  }
  const choice = { outbound_caller_id_mode: mode, outbound_caller_id: given, features };
  return checkedCallerId(tx, line.customer_id, choice, line.primary_number_id);
}
