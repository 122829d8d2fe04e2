import { Guessers } from './Guessers';

const [office, stranger] = ['192.0.2.1', '192.0.2.66'];
let now: number;
let guessers: Guessers;
beforeEach(() => {
  now = 1e12;
  guessers = new Guessers(new Map(), () => now);
});

function guess(address: string, times: number): string[] {
  for (let time = 0; time < times; time++) guessers.failed(address);
  return guessers.blocked();
}

test('an address is blocked at its thirty-first wrong password, for thirty seconds', () => {
  expect(guess(stranger, 30)).toEqual([]);
  expect(guess(stranger, 1)).toEqual([stranger]);
  now += 29_000;
  expect(guess(stranger, 100)).toEqual([stranger]);
  now += 1000;
  expect(guessers.blocked()).toEqual([]);
});

test('a phone that tries an old password every half minute is never blocked', () => {
  for (let time = 0; time < 1000; time++, now += 30_000) expect(guess(stranger, 1)).toEqual([]);
});

test('nothing blocks an address that has signed in within thirty days, also under the next agent', () => {
  guessers.succeeded(office);
  now += 29 * 24 * 3_600_000;
  guessers = new Guessers(new Map(guessers.trust()), () => now);
  expect(guess(office, 1000)).toEqual([]);
  now += 2 * 24 * 3_600_000;
  expect(guess(office, 1000)).toEqual([office]);
});

test('however many guesses are forged, an address is open for ten seconds in forty', () => {
  const seconds = Array.from({ length: 400 }, () => ((now += 1000), guess(stranger, 100).length === 0));
  expect(seconds.filter(Boolean).length).toBeGreaterThanOrEqual(99);
  expect(seconds.filter(Boolean).length).toBeLessThan(120);
});
