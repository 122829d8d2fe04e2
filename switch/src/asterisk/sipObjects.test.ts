import { accountObjects, trunkObjects } from './sipObjects';

const fax = { allowsT38: true };
const handling = {
  rewritesContact: true,
  followsAudio: true,
  isPinged: true,
  expires: null,
  bypassesSwitch: false,
  fax: { incoming: fax, outgoing: fax },
};
const account = {
  handling,
  username: 'ann',
  ha1: 'abc',
  line_id: 'line',
  customer_id: 'acme',
  e911: '+15125550101',
  trunk: '_trunk',
  codecs: [],
  shared: [],
  music: 'default',
  is_enabled: true,
  encryption: 'none',
};
const endpointsOf = (changes = {}) =>
  accountObjects({ ...account, ...changes }, 'pbx.example', (module) => !module.includes('opus')).filter(
    ({ type }) => type === 'endpoint',
  );

test.each([
  [[], 'ulaw,alaw,g722'],
  [['G722', 'PCMA'], 'g722,alaw,ulaw'],
  [['G729', 'OPUS'], 'ulaw,alaw'],
])('an account with the codecs %j is allowed %s', (codecs, allowed) => {
  expect(endpointsOf({ codecs })[0].fields.allow).toBe(`!all,${allowed}`);
});

test("no value can be another's, or be obeyed by the dialplan", () => {
  const evil = 'x,${SHELL(id)}/\n';
  expect(endpointsOf({ username: evil, line_id: evil, e911: evil })).toMatchObject([
    { name: 'xSHELLid', fields: { set_var: 'PB_ACCOUNT=xSHELLid,acme,xSHELLid,_trunk,none' } },
  ]);
});

test('an account that must encrypt still takes a plain call, which may be one to 911', () => {
  expect(endpointsOf({ encryption: 'required' })).toMatchObject([
    { name: '_ring-ann', fields: { media_encryption: 'sdes', context: 'nowhere' } },
    { name: 'ann', fields: { media_encryption: 'sdes', media_encryption_optimistic: true } },
  ]);
});

test('an account whose machine takes T.38 one way only is rung through an endpoint of its own', () => {
  const oneWay = { ...handling, fax: { incoming: { allowsT38: false }, outgoing: fax } };
  expect(endpointsOf({ handling: oneWay, encryption: 'offered' })).toMatchObject([
    { name: '_ring-ann', fields: { t38_udptl: false, media_encryption_optimistic: true } },
    { name: 'ann', fields: { t38_udptl: true } },
  ]);
});

test('the longest account fits a line of the manager interface', () => {
  const id = 'x'.repeat(36);
  const longest = {
    username: 'x'.repeat(64),
    line_id: id,
    customer_id: id,
    trunk: id,
    encryption: 'required',
  };
  for (const { fields } of endpointsOf(longest)) expect(JSON.stringify(fields).length).toBeLessThan(950);
});

test("a trunk without a port is looked up by its host's SRV records", () => {
  const contactOf = (port) =>
    trunkObjects('t', { host: 'sip.example', transport: 'udp', port })[0].fields.contact;
  expect([undefined, 5080].map(contactOf)).toEqual([
    'sip:sip.example;transport=udp',
    'sip:sip.example:5080;transport=udp',
  ]);
});
