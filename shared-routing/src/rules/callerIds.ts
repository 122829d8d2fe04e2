import { isWithheld } from '@patchbay/shared-api/rules';
import { parseReportedNumber } from '../numbers/parseNumber';
import type { RoutingLine } from '../directory';
import type { CallerId } from '../plan';

export const anonymous: CallerId = { number: 'anonymous', name: 'Anonymous' };

/** A short code is kept as it is. */
export function outsideCaller(from: string, name = ''): CallerId {
  if (isWithheld(from)) return anonymous;
  const forms = parseReportedNumber(from);
  return { number: forms ? `+${forms.number}` : from.replace(/\D/g, ''), name };
}

export function ownCallerId({ number, may_present_number, cnam, location }: RoutingLine): CallerId {
  if (!number && location?.number) return { number: location.number, name: '' };
  return number && may_present_number ? { number, name: cnam ?? '' } : anonymous;
}

/** Responders need a number, proven or not, to find the line's address and to call back. */
export function emergencyCallerId(line: RoutingLine | null): CallerId {
  return line?.emergency_number ? { number: line.emergency_number, name: line.cnam ?? '' } : anonymous;
}

/** What a colleague sees, and can call back. Hiding the number from outsiders does not hide this. */
export function internalCallerId(line: RoutingLine): CallerId {
  return line.extension ? { number: line.extension.extension, name: line.extension.name } : ownCallerId(line);
}

export function chosenCallerId(line: RoutingLine): CallerId {
  const { outbound_caller_id_mode: mode, outbound_caller_id: number, features, cnam } = line;
  if (mode === 'blocked_number') return anonymous;
  const isChosen =
    mode === 'assigned_number' || (mode === 'custom_number' && features.any_outbound_caller_id);
  return isChosen && number && line.may_present_caller_id ? { number, name: cnam ?? '' } : ownCallerId(line);
}
