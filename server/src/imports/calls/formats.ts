import { callResults, type CallResult } from '@patchbay/shared-api/rules';
import { invalid } from '../../core/http/Problem';
import { plain } from '../tables/headers';
import { asterisk, layouts } from './asterisk';
import { party, seconds, wrongWidth, type CallFormat } from './CallFormat';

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
  if (cells.length < 15) throw wrongWidth(cells, 15);
  const [from_name = '', from = '', to = '', , start = '', answer = ''] = cells;
  const [duration = '', billsec = '', cause = '', uuid = '', , , codec] = cells.slice(7);
  if (!hangupCause.test(cause)) throw invalid({ hangup_cause: `"${cause}" is not a hang-up cause.` });
  if (!uuid) throw invalid({ uuid: 'This field is required.' });
  const talkSeconds = seconds(billsec, 'billsec');
  const isAnswered = /[1-9]/.test(answer) || talkSeconds > 0;
  const { stamp, instant } = clock(start, 'start_stamp');
  return {
    identity: [stamp, uuid.toLowerCase()],
    from: party(from, 'caller_id_number'),
    from_name,
    to: party(to, 'destination_number'),
    start_time: instant,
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

export interface Recognised {
  name: string;
  read: CallFormat;
  /** Set when the row that was recognised names the columns, and is no call. */
  isHeader?: true;
}

const exportHeaders = ['switch_call_id', 'start_time', 'ended_at', 'action', 'number', 'to_number', 'result'];
const cdrHeaders = ['start', 'src', 'dst', 'duration', 'billsec', 'disposition'];

/** Tells the format by a header, or by the places of a row's time and outcome. */
export function recognise(cells: string[]): Recognised | undefined {
  const isTime = (index: number): boolean => /^\D*\d.*\d:\d\d/.test(cells[index] ?? '');
  if (exportHeaders.every((name) => cells.includes(name)))
    return { name: 'an export of the call log', read: ownExport(cells), isHeader: true };
  const names = cells.map((cell) => plain(cell).replace(/^calldate$/, 'start'));
  if (cdrHeaders.every((name) => names.includes(name)))
    return { name: 'a call report of Asterisk or FreePBX', read: asterisk(names), isHeader: true };
  for (const { name, columns } of layouts) {
    const [billsec = '', outcome = ''] = cells.slice(columns.indexOf('billsec'));
    if (
      cells.length >= 16 &&
      isTime(columns.indexOf('start')) &&
      /\d/.test(billsec) &&
      /^[a-z ]+$/i.test(outcome)
    )
      return { name, read: asterisk(columns) };
  }
  if (cells.length >= 15 && isTime(4) && hangupCause.test(cells[9] ?? ''))
    return { name: "FreeSWITCH's default CSV", read: freeSwitch };
  return undefined;
}
