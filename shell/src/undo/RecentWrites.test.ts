import { RecentWrites } from './RecentWrites';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Each step is a write's change, or a pause in milliseconds. */
test.each([
  ['one write', ['a'], ['a']],
  ['several of one action, the latest first', ['a', 'b'], ['b', 'a']],
  ['only the last of two actions', ['a', 500, 'b'], ['b']],
  ['nothing of an action that is partly final', ['a', null], []],
  ['nothing that is long past', ['a', 1500], []],
])('it offers %s', async (_, steps, offered) => {
  const writes = new RecentWrites();
  for (const step of steps) {
    if (typeof step !== 'number') writes.note(Promise.resolve(step));
    await jest.advanceTimersByTimeAsync(typeof step === 'number' ? step : 0);
  }
  expect(writes.take()).toEqual(offered);
  expect(writes.take()).toEqual([]);
});
