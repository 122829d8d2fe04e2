import { officeCodes } from '@patchbay/shared-api/rules';
import { keysTo, type Destination } from '../Destination';
import type { Directory, RoutingLine } from '../directory';
import { isExtension, numberDialed } from './dialing';
import { reject, sip, type Flow } from './flow';
import { holderFor } from './holders';
import { missingPermission } from './limits';
import { isBoxOn } from './voicemail';

const mailboxCodes = ['*99', '*97'];
const echoSeconds = 120;

/** Undefined unless the keys are a code. */
export function featureCode(directory: Directory, line: RoutingLine, keys: string): Flow | undefined {
  const { id: line_id, features, voicemail } = line;
  if (keys === '*73' || keys.startsWith('*72')) return changeForwarding(directory, line, keys);
  if (keys === officeCodes.echo)
    return { step: { type: 'echo', reason: 'dialed', line_id, max_s: echoSeconds } };
  if (!mailboxCodes.includes(keys)) return undefined;
  if (!features.voicemail || !isBoxOn(line)) return reject(line_id, 'invalid_number', sip.addressIncomplete);
  const shared_line_ids = (directory.office(line.customer.id)?.shared_mailboxes ?? [])
    .filter(({ member_line_ids }) => member_line_ids.includes(line_id))
    .map((box) => box.line_id);
  const shared = shared_line_ids.length > 0 && { shared_line_ids };
  return {
    step: { type: 'mailbox', reason: 'dialed', line_id, skip_pin: voicemail.skip_checkpin, ...shared },
  };
}

/** `*72` alone forwards to where calls went last. */
function changeForwarding(directory: Directory, line: RoutingLine, keys: string): Flow {
  const { id: line_id, customer } = line;
  const origin = { type: 'forwarding', reason: 'dialed', line_id } as const;
  if (line.is_forwarding_locked) return reject(line_id, 'locked', sip.forbidden);
  if (keys === '*73') return { step: { ...origin, to: null } };

  const destination =
    keys === '*72' ? line.forwarding.always : destinationDialed(directory, line, keys.slice(3));
  const to = destination && keysTo(destination);
  if (!to || !line.features.call_forwarding || leadsBack(directory, line, destination))
    return reject(line_id, 'invalid_number', sip.addressIncomplete);
  const bar = missingPermission(line, customer.international, to);
  return bar ? reject(line_id, bar, sip.forbidden) : { step: { ...origin, to, destination } };
}

function destinationDialed(directory: Directory, line: RoutingLine, keys: string): Destination | undefined {
  if (isExtension(keys)) return directory.extension(line.customer.id, keys);
  const number = numberDialed(line, keys);
  return number ? { type: 'number', number } : undefined;
}

function leadsBack(directory: Directory, { id, customer }: RoutingLine, to: Destination): boolean {
  const target =
    to.type === 'number' ? holderFor(directory, to.number, customer.partner_id)?.destination : to;
  return target?.type === 'line' && target.id === id;
}
