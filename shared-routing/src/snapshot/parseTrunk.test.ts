import { isTrunkSource } from './parseTrunk';

test.each([
  ['sip.carrier.example', true],
  ['192.0.2.0/24', true],
  ['192.0.2.0/99', false],
  ['0.0.0.0/0', false],
])('%s may be where calls come from: %s', (source, expected) => {
  expect(isTrunkSource(source)).toBe(expected);
});
