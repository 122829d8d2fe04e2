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

describe('legs', () => {
  const ofLeg = (type: string, extra: string, channel = 'PJSIP/_trunk-02') =>
    eventsOf(readLine(line(type, extra, { id: 'c2', channel })));

  test('one through the carrier has its payer, its answer and its end', () => {
    const events = [ofLeg('leg', 'forward|acme|ann|+12125550170'), ofLeg('ANSWER', ''), ofLeg('HANGUP', '')];
    expect(events.flat()).toMatchObject([
      { leg_id: 'c2', reason: 'forward', line_id: 'ann', destination: { number: '+12125550170' } },
      { leg_id: 'c2', type: 'call.leg_answered' },
      { leg_id: 'c2', type: 'call.leg_ended' },
    ]);
  });

  test("of Follow-Me to another customer's line, each is told only its own half", () => {
    const events = ofLeg('taken', 'follow_me|acme|ann|other|olga|+15125550102', 'PJSIP/olga-02');
    const started = events.filter(({ type }) => type === 'call.leg_started');
    expect(
      started.map(({ customer_id, line_id, destination }) => [customer_id, line_id, destination]),
    ).toEqual([
      ['acme', 'ann', { type: 'number', number: '+15125550102' }],
      ['other', null, { type: 'line', id: 'olga', number: '+15125550102' }],
    ]);
  });
});
