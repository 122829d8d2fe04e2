import { jest } from '@jest/globals';
import { promptly } from './promptly';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a query that never answers fails as a connection that timed out', async () => {
  const outcome = promptly(new Promise(() => undefined)).catch((error) => error);
  await jest.runAllTimersAsync();
  expect(await outcome).toMatchObject({ code: 'ETIMEDOUT' });
});

test('an answer and a failure pass through, and leave no timer', async () => {
  expect(await promptly(Promise.resolve(1))).toBe(1);
  await expect(promptly(Promise.reject(new Error('Refused')))).rejects.toThrow('Refused');
  await jest.advanceTimersByTimeAsync(0);
  expect(jest.getTimerCount()).toBe(0);
});
