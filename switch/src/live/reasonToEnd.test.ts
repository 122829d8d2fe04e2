import { reasonToEnd } from './reasonToEnd';

const ann = { customer_id: 'acme', line_id: 'ann' };
const london = { carried: { ...ann, number: '+442079460123' }, owners: [] };
const incoming = { owners: [], answerer: ann };

function reason(call: object, { status = 'enabled', line = {}, minutesUsed = 0, isHere = true }) {
  const customer = { id: 'acme', status, international: { countries: ['GB'], daily_minutes: 10 } };
  const known = {
    account: () => undefined,
    customer: () => (isHere ? customer : undefined),
    line: () => (isHere ? { status: 'enabled', international_calling: true, customer, ...line } : undefined),
  };
  return reasonToEnd(known, { internationalSeconds: () => minutesUsed * 60 }, call);
}

test.each([
  [london, {}, undefined],
  [london, { minutesUsed: 10 }, 'its number is barred (daily_cap)'],
  [london, { line: { international_calling: false } }, 'its number is barred (international)'],
  [london, { status: 'disabled' }, 'its customer is disabled'],
  [london, { isHere: false }, undefined],
  [incoming, { minutesUsed: 10 }, undefined],
  [incoming, { line: { status: 'disabled' } }, 'its line is disabled'],
])('the call %j, after %j, is ended because %s', (call, state, expected) => {
  expect(reason(call, state)).toBe(expected);
});
