import { bucketOf, releaseFor } from './canary';

const buckets = Array.from({ length: 100 }, (_, bucket) => bucket);
const onCanary = (name: string, percent: number) =>
  buckets.filter((bucket) => 'previous' in releaseFor({ name, percent, previous: { name } }, bucket));

test.each([0, 1, 25, 99, 100])('%d percent of the buckets get the canary', (percent) => {
  expect(onCanary('mf-devices', percent)).toHaveLength(percent);
});

test('a wider canary keeps everyone who had it', () => {
  expect(onCanary('mf-devices', 50)).toEqual(expect.arrayContaining(onCanary('mf-devices', 10)));
});

test('remotes try their canaries on different users', () => {
  expect(onCanary('mf-devices', 10)).not.toEqual(onCanary('mf-lines', 10));
});

test('users spread over all buckets', () => {
  const counts = buckets.map(() => 0);
  for (let user = 0; user < 20_000; user++) counts[bucketOf(`0b8f6a52-7c1d-4e39-9a40-${user}`)] += 1;
  expect(Math.min(...counts)).toBeGreaterThan(140);
  expect(Math.max(...counts)).toBeLessThan(260);
});
