import type { CallResult } from '@patchbay/shared-api/rules';
import { invalid } from '../../core/http/Problem';
import { isFullNumber, party, seconds, wrongWidth, type CallFormat } from './CallFormat';

const middle = [
  'channel',
  'dstchannel',
  'lastapp',
  'lastdata',
  'start',
  'answer',
  'end',
  'duration',
  'billsec',
];

/** The files that Asterisk writes without a header. The columns after `amaflags` depend on its settings. */
export const layouts = [
  {
    name: "Asterisk's Master.csv",
    columns: [
      'accountcode',
      'src',
      'dst',
      'dcontext',
      'clid',
      ...middle,
      'disposition',
      'amaflags',
      'uniqueid',
    ],
  },
  {
    name: "Asterisk's cdr-custom/Master.csv",
    columns: [
      'clid',
      'src',
      'dst',
      'dcontext',
      ...middle,
      'disposition',
      'amaflags',
      'accountcode',
      'uniqueid',
    ],
  },
];

const dispositions = new Map<string, CallResult>([
  ['ANSWERED', 'connected'],
  ['NO ANSWER', 'no_answer'],
  ['CANCEL', 'hangup'],
  ['BUSY', 'busy'],
  ['FAILED', 'call_failed'],
  ['CONGESTION', 'call_failed'],
]);

const resultsByApplication = new Map<string, CallResult>([
  ['voicemail', 'voicemail'],
  ['receivefax', 'fax_received'],
  ['sendfax', 'fax_sent'],
]);

/** Reads Asterisk's call records from these columns, with those that FreePBX adds. */
export function asterisk(columns: string[]): CallFormat {
  const needed = ['start', 'src', 'dst', 'duration', 'billsec', 'disposition', 'amaflags'];
  const narrowest = Math.max(...needed.map((name) => columns.indexOf(name))) + 1;
  return (cells, clock) => {
    if (cells.length < narrowest) throw wrongWidth(cells, narrowest);
    const cell = (name: string): string => cells[columns.indexOf(name)] ?? '';
    const [cause, lastapp] = [cell('disposition').toUpperCase(), cell('lastapp').toLowerCase()];
    const outcome = dispositions.get(cause);
    if (!outcome) {
      const known = [...dispositions.keys()].join(', ');
      throw invalid({ disposition: `"${cell('disposition')}" is not one of: ${known}.` });
    }

    const number = (name: string): string => party(cell(name), name);
    const [src, dst, did, shown] = [number('src'), number('dst'), number('did'), number('outboundcnum')];
    const isAnswered = outcome === 'connected';
    const talkSeconds = seconds(cell('billsec'), 'billsec');
    const { stamp, instant } = clock(cell('start'), 'start');
    const uniqueid = idAsWritten(cell('uniqueid'));
    return {
      // A spreadsheet drops the zeros at the end of a uniqueid.
      identity: [
        stamp,
        cell('channel'),
        src.replace('+', ''),
        dst.replace('+', ''),
        uniqueid.replace(/(?<!0)0+$/, '').replace(/\.$/, ''),
      ],
      partOf: callOf(idAsWritten(cell('linkedid')), uniqueid, cell('channel')),
      from: shown && !isFullNumber(src) ? shown : src,
      from_name: nameIn(cell('clid')),
      to: isFullNumber(did) ? did : reachedBy(dst),
      start_time: instant,
      totalSeconds: seconds(cell('duration'), 'duration'),
      talkSeconds: isAnswered ? talkSeconds : null,
      result: isAnswered ? (resultsByApplication.get(lastapp) ?? outcome) : outcome,
      is_fax: lastapp.endsWith('fax'),
      cause,
    };
  };
}

/** An id is a second and a counter, which a spreadsheet takes for a quantity: `1.772.355.600,11`. */
function idAsWritten(id: string): string {
  const [, figures] = /^([\d.,\s]+)(E\+0?9)?$/i.exec(id.normalize('NFKC')) ?? [];
  const [, second, counter] = /^(\d{10})(\d*)$/.exec(figures?.replace(/\D/g, '') ?? '') ?? [];
  if (!second || /^\d+$/.test(id)) return id;
  return counter ? `${second}.${counter}` : second;
}

/** The column after `amaflags` may be a userfield instead, and a spreadsheet may have rounded an id to its second. */
function callOf(linkedid: string, uniqueid: string, channel: string): string | undefined {
  if (/(^|-)\d{10}\.\d+$/.test(linkedid)) return linkedid;
  return /(^|-)\d{10}(\.\d+)?$/.test(uniqueid) ? `${uniqueid} ${channel}` : undefined;
}

/** FreePBX writes the voicemail of 101 as `vmu101`. */
function reachedBy(dst: string): string {
  return dst.replace(/^vm[bisu](?=\d+$)/, '');
}

/** The name of `"Ada" <5125550142>`. */
function nameIn(callerId: string): string {
  const name = callerId.endsWith('>') ? callerId.slice(0, Math.max(0, callerId.lastIndexOf('<'))) : '';
  return name.trimEnd().replace(/^"|"$/g, '');
}
