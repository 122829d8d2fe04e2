import { callResults, type CallResult } from '@patchbay/shared-api/rules';
import { invalid, Problem } from '../../core/http/Problem';
import { party, seconds, type CallFormat } from './CallFormat';

const dispositions = new Map<string, CallResult>([
  ['ANSWERED', 'connected'],
  ['NO ANSWER', 'no_answer'],
  ['CANCEL', 'hangup'],
  ['BUSY', 'busy'],
  ['FAILED', 'call_failed'],
  ['CONGESTION', 'call_failed'],
]);

/** Asterisk's `Master.csv`, whose last five columns depend on its settings. */
const asterisk: CallFormat = (cells, clock) => {
  if (cells.length < 16) throw wrongWidth(cells, "Asterisk's 16 to 21");
  const [, src = '', dst = '', , clid = '', channel = '', , lastapp = '', , start = ''] = cells;
  const [duration = '', billsec = '', disposition = '', , uniqueid = ''] = cells.slice(12);
  const outcome = dispositions.get(disposition.toUpperCase());
  if (!outcome)
    throw invalid({ disposition: `"${disposition}" is not one of: ${[...dispositions.keys()].join(', ')}.` });

  const [from, to, start_time] = [party(src, 'src'), party(dst, 'dst'), clock(start, 'start')];
  const isAnswered = outcome === 'connected';
  const talkSeconds = seconds(billsec, 'billsec');
  return {
    // A spreadsheet drops the zeros at the end of a uniqueid.
    identity: [
      start.replace(/\D/g, ''),
      channel,
      from.replace('+', ''),
      to.replace('+', ''),
      uniqueid.replace(/(?<!0)0+$/, '').replace(/\.$/, ''),
    ],
    // The column after amaflags may be a userfield instead.
    partOf: /(^|-)\d{10}(\.\d+)?$/.test(uniqueid) ? [uniqueid, channel, from, to].join() : undefined,
    from,
    from_name: nameIn(clid),
    to,
    start_time,
    totalSeconds: seconds(duration, 'duration'),
    talkSeconds: isAnswered ? talkSeconds : null,
    result: isAnswered ? (resultsByApplication.get(lastapp.toLowerCase()) ?? outcome) : outcome,
    is_fax: /fax$/i.test(lastapp),
    cause: disposition.toUpperCase(),
  };
};

/** The name of `"Ada" <5125550142>`. */
function nameIn(callerId: string): string {
  const name = callerId.endsWith('>') ? callerId.slice(0, Math.max(0, callerId.lastIndexOf('<'))) : '';
  return name.trimEnd().replace(/^"|"$/g, '');
}

const resultsByApplication = new Map<string, CallResult>([
  ['voicemail', 'voicemail'],
  ['receivefax', 'fax_received'],
  ['sendfax', 'fax_sent'],
]);

/** What a cause means for a call that nobody answered. Any other is a failure. */
const unansweredCauses = new Map<string, CallResult>([
  ['NORMAL_CLEARING', 'no_answer'],
  ['NO_ANSWER', 'no_answer'],
  ['NO_USER_RESPONSE', 'no_answer'],
  ['ORIGINATOR_CANCEL', 'hangup'],
  ['USER_BUSY', 'busy'],
  ['CALL_REJECTED', 'rejected'],
  ['USER_NOT_REGISTERED', 'device_offline'],
  ['SUBSCRIBER_ABSENT', 'device_offline'],
]);

const hangupCause = /^[A-Z]+(_[A-Z]+)*$/i;

/** The default template of FreeSWITCH's `mod_cdr_csv`. */
const freeSwitch: CallFormat = (cells, clock) => {
  if (cells.length < 15) throw wrongWidth(cells, "FreeSWITCH's 15");
  const [from_name = '', from = '', to = '', , start = '', answer = ''] = cells;
  const [duration = '', billsec = '', cause = '', uuid = '', , , codec] = cells.slice(7);
  if (!hangupCause.test(cause)) throw invalid({ hangup_cause: `"${cause}" is not a hang-up cause.` });
  if (!uuid) throw invalid({ uuid: 'This field is required.' });
  const talkSeconds = seconds(billsec, 'billsec');
  const isAnswered = /[1-9]/.test(answer) || talkSeconds > 0;
  return {
    identity: [start.replace(/\D/g, ''), uuid.toLowerCase()],
    from: party(from, 'caller_id_number'),
    from_name,
    to: party(to, 'destination_number'),
    start_time: clock(start, 'start_stamp'),
    totalSeconds: seconds(duration, 'duration'),
    talkSeconds: isAnswered ? talkSeconds : null,
    result: isAnswered ? 'connected' : (unansweredCauses.get(cause.toUpperCase()) ?? 'call_failed'),
    cause: cause.toUpperCase(),
    codec,
  };
};

function ownExport(headers: string[]): CallFormat {
  return (cells) => {
    const cell = (name: string): string => cells[headers.indexOf(name)] ?? '';
    const time = (name: string): number => {
      const parsed = /^(19|20)\d\d-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(cell(name))
        ? Date.parse(cell(name))
        : NaN;
      if (Number.isNaN(parsed))
        throw invalid({ [name]: `"${cell(name)}" is not a time as the export wrote it.` });
      return parsed;
    };
    if (!cell('ended_at')) return undefined;
    const result = callResults.find((known) => known === cell('result'));
    if (!result) throw invalid({ result: `"${cell('result')}" is not the result of a call.` });
    if (!/^\P{Cc}+$/u.test(cell('switch_call_id')))
      throw invalid({ switch_call_id: 'Must be the id that the export wrote.' });
    const side = cell('action') === 'placed' ? 'caller' : 'callee';
    const number = (name: string): string => party(cell(name), name);
    return {
      identity: [cell('start_time').replace(/\D/g, ''), cell('switch_call_id'), side],
      from: number('from_number'),
      from_name: cell('from_name'),
      to: number('to_number'),
      start_time: new Date(time('start_time')),
      totalSeconds: (time('ended_at') - time('start_time')) / 1000,
      talkSeconds: cell('answered_at') ? seconds(cell('duration'), 'duration') : null,
      result,
      cause: cell('cause'),
      codec: cell('codec'),
      is_fax: cell('type') === 'fax',
      exported: {
        side,
        number: number('number'),
        switch_call_id: cell('switch_call_id'),
        forwarded_to: cell('action') === 'forwarded' ? number('destination_number') : '',
      },
    };
  };
}

function wrongWidth({ length }: string[], expected: string): Problem {
  return new Problem(422, `Has ${length} cells, not ${expected}. The file may have been cut off.`);
}

export interface Recognised {
  name: string;
  read: CallFormat;
  /** Set when the row that was recognised names the columns, and is no call. */
  isHeader?: true;
}

const exportHeaders = ['switch_call_id', 'start_time', 'ended_at', 'action', 'number', 'to_number', 'result'];

/** Tells the format by the places of a row's time and outcome. */
export function recognise(cells: string[]): Recognised | undefined {
  const isTime = (index: number): boolean => /^\D*\d.*\d:\d\d/.test(cells[index] ?? '');
  if (exportHeaders.every((name) => cells.includes(name)))
    return { name: 'an export of the call log', read: ownExport(cells), isHeader: true };
  if (cells.length >= 16 && isTime(9) && /^[a-z ]+$/i.test(cells[14] ?? ''))
    return { name: "Asterisk's Master.csv", read: asterisk };
  if (cells.length >= 15 && isTime(4) && hangupCause.test(cells[9] ?? ''))
    return { name: "FreeSWITCH's default CSV", read: freeSwitch };
  return undefined;
}
