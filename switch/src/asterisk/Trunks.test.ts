import { defaultTrunk, isTrunk, Trunks } from './Trunks';

const at = (username: string, ...sources: string[]) => ({
  host: 'sip.carrier.example',
  login: { username, password: 'secret' },
  sources,
});
const resellers = [
  { partner_id: 'plain', trunk: null },
  { partner_id: 'host', trunk: at('usual', '192.0.2.1') },
  { partner_id: 'own', trunk: at('own') },
  { partner_id: 'twin', trunk: at('shared', '192.0.2.2') },
  { partner_id: 'other twin', trunk: at('shared') },
];

test("a call shows whose it is only by a trunk that is one reseller's alone", () => {
  const trunks = new Trunks(at('usual'), resellers);
  const owners = resellers.map(({ partner_id }) => trunks.ownerOf(trunks.endpointOf(partner_id)));
  expect(owners).toEqual([undefined, undefined, 'own', undefined, undefined]);
  expect(trunks.own.size).toBe(2);
});

test("a reseller with no trunk never borrows another's", () => {
  expect(new Trunks(at('usual'), resellers).endpointOf('plain')).toBe(defaultTrunk);
  expect(new Trunks(undefined, resellers).endpointOf('plain')).toBeUndefined();
});

test('resellers who share a login each keep the addresses that they gave', () => {
  expect([...new Trunks(at('usual'), resellers).sources]).toEqual(['192.0.2.1', '192.0.2.2']);
});

test.each(['trunk1', 'trunk-any'])('an account named %s is no trunk', (username) => {
  expect(isTrunk(username)).toBe(false);
});
