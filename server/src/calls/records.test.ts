import { numbersOf, recordsOf } from './records';
import { storiesOf } from './story';
import { callEvents } from './testing/calls';

const party = (side, partner_id = 'p1') => ({ side, partner_id, number: '15125550142' });

function records(fields, parties) {
  const [story] = storiesOf(callEvents({ to: '+15125550142', ...fields }));
  return recordsOf(story, numbersOf(story), parties);
}

test.each([
  ['+15125550142', 'local'],
  ['(416) 555-0142', 'local'],
  ['911', 'local'],
  ['*99', 'local'],
  ['18885550142', 'tollfree'],
  ['+18765550142', 'international'],
  ['011442079460123', 'international'],
])('a call to %s is %s', (to, cost_type) => {
  expect(records({ to }, [party('caller')])).toMatchObject([{ cost_type, direction: 'outbound' }]);
});

test('a call from abroad costs nothing extra, but one that is forwarded abroad does', () => {
  expect(records({ from: '+442079460123' }, [party('callee')])).toMatchObject([{ cost_type: 'local' }]);
  expect(records({ forwarded_to: '+442079460123' }, [party('callee')])).toMatchObject([
    { cost_type: 'international', forwarded_to: '442079460123' },
  ]);
});

test.each([
  ['no_answer', 'no_answer', 'missed'],
  ['hangup', 'hangup', 'missed'],
  ['blocked', 'rejected', 'blocked'],
  ['fax_received', 'fax_sent', 'fax_received'],
  ['busy', 'busy', 'busy'],
])('%s is %s to the caller and %s to the callee', (result, ...seen) => {
  expect(records({ result }, [party('caller'), party('callee')]).map((record) => record.result)).toEqual(
    seen,
  );
});

test("neither line learns the other's withheld number or forwarding", () => {
  const fields = { from: 'anonymous', from_name: 'Ada', forwarded_to: '+19075550100' };
  const [caller, callee] = records(fields, [party('caller'), party('callee', 'p2')]);
  expect(callee).toMatchObject({ from_number: null, from_name: null, direction: 'inbound' });
  expect(caller).not.toHaveProperty('forwarded_to');
});

test.each([
  [[0], 'unknown', 0],
  [[0, 1], 'connected', 0],
  [[0, 3], 'no_answer', 0],
  [[0, 1, 3], 'connected', 60],
  [[0, 1, 2, 3], 'voicemail', 60],
])('events %j make a call %s for %d seconds', (kept, result, duration) => {
  const events = callEvents({ to: '100', result: 'voicemail' });
  expect(storiesOf(kept.map((index) => events[index]))).toMatchObject([{ result, duration }]);
});
