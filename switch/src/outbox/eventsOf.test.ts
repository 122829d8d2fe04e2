import { eventsOf, packDetails } from './eventsOf';
import { readLine } from './journalLines';

const field = (text: string) => Buffer.from(`x${text}`).toString('base64');
const line = (type: string, extra: string, { id = 'c1', channel = 'PJSIP/a-01' } = {}) =>
  [type, '1772339400.250000', id, 'c1', field(channel), field(JSON.stringify({ extra }))].join(' ');
const finished = (...fields: string[]) => eventsOf(readLine(line('finished', fields.join('|'))));

test.each([
  ['ringing', 'ANSWER', 'connected'],
  ['ringing', 'CANCEL', 'hangup'],
  ['ringing', 'CONGESTION', 'call_failed'],
  ['voicemail', 'NOANSWER', 'voicemail'],
  ['fax_in', 'ANSWER', 'fax_receipt_error'],
  ['', '', 'hangup'],
])('a call that ends at "%s" after %s is %s', (standing, dialStatus, result) => {
  expect(finished(standing, '', dialStatus, '16', 'ulawalaw')).toMatchObject([
    { id: 'c1:result', result, codec: 'PCMU' },
    { id: 'c1:ended', cause: 'NORMAL_CLEARING', at: '2026-03-01T04:30:00.250Z' },
  ]);
});

test("a caller's name comes through whatever is in it", () => {
  const voicemail = { line_id: 'l', media_id: 'm.wav', from: '+1', from_name: 'a|b\\"\n' };
  expect(finished('voicemail', packDetails({ voicemail }))).toContainEqual(
    expect.objectContaining(voicemail),
  );
});

test.each([
  [['17', 'ulaw', '', '', ''], { delivered: false, reason: 'The number was busy.' }],
  [['16', 'ulaw', 'FAILED', '1', 'Timed out'], { delivered: false, reason: 'The fax broke off: Timed out' }],
  [['16', 'ulaw', 'SUCCESS', '3', ''], { delivered: true, pages: 3 }],
])('a fax that was sent with %j', (fields, outcome) => {
  expect(finished('fax_out', packDetails({ sending: 'f' }), '', ...fields).at(-1)).toMatchObject(outcome);
});

test("only the caller's own answer is the call's", () => {
  expect(readLine(line('ANSWER', ''))).toMatchObject({ kind: 'answered' });
  expect(readLine(line('ANSWER', '', { id: 'c2' }))).toBeUndefined();
  expect(readLine(line('ANSWER', '', { channel: 'Local/s@lamp' }))).toBeUndefined();
});
