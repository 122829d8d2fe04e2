import { untracked } from '../audit/audited';
import { phone, time } from '../audit/fields';

export const callRecords = [
  untracked('calls', {
    kind: 'Calls',
    noun: 'a call of line',
    unnamed: 'calls',
    partOf: { table: 'phone_lines', by: 'phone_line_id' },
    fields: { from: phone('From'), to: phone('To'), date: time('Date'), calls: 'Calls' },
  }),
];
