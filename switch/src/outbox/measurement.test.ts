import { measurementOf } from './measurement';

const measured = (counts: string, storyId = 'call') =>
  measurementOf({ kind: 'measured', callId: 'call', channelId: 'leg', at: 'now', fields: [storyId, counts] });

test.each([
  [
    'lp=50;rxjitter=0.004;rxcount=450;txjitter=0.012;txcount=500;rlp=5;rtt=0.080',
    { leg_id: 'leg', lost_in_percent: 10, lost_out_percent: 1, jitter_ms: 12, round_trip_ms: 80 },
  ],
  ['lp=0;rxcount=0;txcount=500;rlp=0;rtt=0.000000', { lost_in_percent: 100, round_trip_ms: null }],
  ['lp=0;rxcount=500;txcount=500;rlp=16777215;rtt=65535.999', { lost_out_percent: 0, round_trip_ms: null }],
])('%s', (counts, reading) => {
  expect(measured(counts)).toMatchObject([reading]);
});

test("the caller's own channel is no leg", () => {
  expect(measured('rxcount=500', 'leg')[0]).not.toHaveProperty('leg_id');
});

test.each(['', 'rxcount=100;txcount=100'])('%j is too little to go by', (counts) => {
  expect(measured(counts)).toEqual([]);
});
