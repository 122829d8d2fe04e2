import { makeRecoveryCodes, recoveryHash, stepOf } from './codes';

// RFC 6238, appendix B: at 1111111109 seconds the code ends in 081804.
const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

test.each([
  ['081804', 0, 37037036],
  ['081 804', 30, 37037036],
  ['081804', -30, 37037036],
  ['081804', 60, undefined],
  ['081805', 0, undefined],
  ['08180é', 0, undefined],
])('%s, %i seconds later, is of step %s', (code, seconds, step) => {
  expect(stepOf(code, secret, (1111111109 + seconds) * 1000)).toBe(step);
});

test('recovery codes differ, and may be typed in any case and without dashes', () => {
  const codes = makeRecoveryCodes();
  expect(new Set(codes.map(recoveryHash)).size).toBe(10);
  expect(recoveryHash(codes[0].replaceAll('-', '').toUpperCase())).toBe(recoveryHash(codes[0]));
});
