import { claimsOf, roleOf } from './claims';

const tokenWith = (payload) => `header.${Buffer.from(payload).toString('base64url')}.signature`;

test('claims keep their accents', () => {
  const claims = { identity: 'user-1', entity: 'customer', last_name: 'Núñez ??>', permissions: [] };
  expect(claimsOf(tokenWith(JSON.stringify(claims)))).toEqual(claims);
});

test.each(['', 'nonsense', 'a.%%%.c', tokenWith('null'), tokenWith('{}')])('%j has no claims', (token) => {
  expect(claimsOf(token)).toBeUndefined();
});

test('only a reseller is staff', () => {
  expect(['reseller', 'customer', 'other'].map((entity) => roleOf({ entity }))).toEqual([
    'staff',
    'enduser',
    'enduser',
  ]);
});
