import { barTo } from '../destinations';
import { numberDialed } from './dialing';
import type { RoutingLine } from './directory';
import { reject, sip, type Flow } from './flow';
import { isBoxOn } from './voicemail';

const mailboxCodes = ['*99', '*97'];

/** Undefined unless the keys are a code. `*72` alone forwards to the number that was used last. */
export function featureCode(line: RoutingLine, keys: string): Flow | undefined {
  const { id: line_id, features, voicemail, forwarding } = line;
  const origin = { reason: 'dialed', line_id } as const;
  const refusal = reject(line_id, 'invalid_number', sip.addressIncomplete);

  if (mailboxCodes.includes(keys)) {
    const isOn = features.voicemail && isBoxOn(line);
    return isOn ? { step: { type: 'mailbox', ...origin, skip_pin: voicemail.skip_checkpin } } : refusal;
  }
  if (keys === '*73') return { step: { type: 'forwarding', ...origin, to: null } };
  if (!keys.startsWith('*72')) return undefined;
  const to = keys === '*72' ? forwarding.always : numberDialed(line, keys.slice(3));
  if (!to || !features.call_forwarding) return refusal;
  const bar = barTo(line, to);
  return bar ? reject(line_id, bar, sip.forbidden) : { step: { type: 'forwarding', ...origin, to } };
}
