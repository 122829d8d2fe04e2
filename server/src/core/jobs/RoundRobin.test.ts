import { RoundRobin } from './RoundRobin';

function withLanes(limits, ...names: string[]) {
  const turns = new RoundRobin(limits);
  for (const name of names) turns.add({ partnerId: name[0], kind: name[1] });
  return turns;
}

const nameOf = (lane) => lane && lane.partnerId + lane.kind;

test('a reseller with endless work takes its share, and leaves the rest', () => {
  const turns = withLanes({ concurrency: 3, perReseller: 2 }, 'a1', 'a2', 'a3');
  expect([turns.take(), turns.take(), turns.take()].map(nameOf)).toEqual(['a1', 'a2', undefined]);
  turns.add({ partnerId: 'b', kind: '1' });
  expect([turns.take(), turns.take()].map(nameOf)).toEqual(['b1', undefined]);
});

test('resellers alternate, however many kinds each has due', () => {
  const turns = withLanes({ concurrency: 1, perReseller: 1 }, 'a1', 'a2', 'b1', 'c1');
  const order = Array.from({ length: 7 }, () => {
    const lane = turns.take();
    turns.release(lane);
    turns.add(lane);
    return nameOf(lane);
  });
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b1', 'c1', 'a1']);
});

test('a lane that has run dry gets no turn', () => {
  const turns = withLanes({ concurrency: 2, perReseller: 2 }, 'a1');
  turns.remove({ partnerId: 'a', kind: '1' });
  expect(turns.take()).toBeUndefined();
});
