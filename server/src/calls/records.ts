// One call reads differently in the log of each party to it.
import { isWithheld, type CallResult } from '@patchbay/shared-api/rules';
import { costTypeOf, isTollFree, parseReportedNumber } from '@patchbay/shared-routing';
import type { Insertable } from 'kysely';
import type { DB } from '../core/database/tables.generated';
import type { Story } from './story';

export interface Party {
  side: 'caller' | 'callee';
  partner_id: string;
  customer_id: string | null;
  phone_line_id: string | null;
  number: string | null;
  /** The extension, ring group or bridge that was called. */
  extension_id?: string;
}

export type CallRecord = Insertable<DB['calls']> & Party;

/** A call's numbers as they are stored. */
export interface Numbers {
  from: string | null;
  to: string;
  forwarded_to: string | null;
}

/** Where the other party is a line too, this also keeps its settings from the caller. */
const asCallerSees: Partial<Record<CallResult, CallResult>> = {
  missed: 'no_answer',
  blocked: 'rejected',
  fax_received: 'fax_sent',
  fax_receipt_error: 'fax_send_error',
};

const asCalleeSees: Partial<Record<CallResult, CallResult>> = {
  no_answer: 'missed',
  hangup: 'missed',
  fax_sent: 'fax_received',
  fax_send_error: 'fax_receipt_error',
};

export function numbersOf({ from, to, forwarded_to }: Story): Numbers {
  return {
    from: from === null || isWithheld(from) ? null : storedForm(from),
    to: storedForm(to),
    forwarded_to: forwarded_to ? storedForm(forwarded_to) : null,
  };
}

export function storedForm(spelling: string): string {
  // Reading a number takes far longer than seeing that it needs none, and most do not.
  return /^\+?(1[2-9]\d{9})$/.exec(spelling)?.[1] ?? parseReportedNumber(spelling)?.number ?? spelling;
}

export function recordsOf(story: Story, numbers: Numbers, parties: Party[]): CallRecord[] {
  const { start_time, answered_at, ended_at, duration, codec, result } = story;
  const isLocal = parties.length === 2 && parties[0]?.partner_id === parties[1]?.partner_id;
  const shared = {
    switch_call_id: story.call_id,
    type: story.is_fax ? 'fax' : 'voice',
    from_name: numbers.from && story.from_name,
    caller_id_number: numbers.from,
    to_number: numbers.to,
    start_time,
    answered_at,
    ended_at,
    duration,
    codec,
    cause: story.cause,
    sip_code: story.sip_code,
  } as const;

  return parties.map((party) =>
    party.side === 'caller'
      ? {
          ...shared,
          ...party,
          direction: isLocal ? 'local' : 'outbound',
          from_number: party.number,
          sip_to_user: story.dialed,
          result: asCallerSees[result] ?? result,
          cost_type: costOfCalling(numbers.to),
        }
      : {
          ...shared,
          ...party,
          direction: isLocal ? 'local' : 'inbound',
          from_number: numbers.from,
          sip_to_user: numbers.to,
          forwarded_to: numbers.forwarded_to,
          result: asCalleeSees[result] ?? result,
          cost_type: costOfReceiving(numbers),
        },
  );
}

export function costOfCalling(number: string): NonNullable<CallRecord['cost_type']> {
  // Anything shorter is a code, such as 911.
  return /^\d{8,}$/.test(number) ? costTypeOf(`+${number}`) : 'local';
}

/** A line that forwards a call abroad, or to a premium number, pays for that part of it. */
function costOfReceiving({ to, forwarded_to }: Numbers): CallRecord['cost_type'] {
  const onward = forwarded_to && costOfCalling(forwarded_to);
  if (onward === 'international' || onward === 'premium') return onward;
  return isTollFree(`+${to}`) ? 'tollfree' : 'local';
}
