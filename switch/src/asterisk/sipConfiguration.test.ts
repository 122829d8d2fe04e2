import { accountSections, trunkSections } from './sipConfiguration';

const account = {
  username: 'ann',
  ha1: 'abc',
  line_id: 'line',
  e911: '+15125550101',
  codecs: [],
  customer_id: 'acme',
  is_enabled: true,
  encryption: 'none',
};
const linesOf = (changes = {}, realm = 'pbx.example') =>
  accountSections({ ...account, ...changes }, realm, (module) => !module.includes('opus')).split('\n');

test.each([
  [[], 'ulaw,alaw,g722'],
  [['G722', 'PCMA'], 'g722,alaw,ulaw'],
  [['G729', 'OPUS'], 'ulaw,alaw'],
])('an account with the codecs %j is allowed %s', (codecs, allowed) => {
  expect(linesOf({ codecs })).toContain(`allow = !all,${allowed}`);
});

test('no value can start a setting of its own', () => {
  const evil = 'x\ncontext = from-trunk';
  const lines = linesOf({ username: evil, ha1: evil, line_id: evil, e911: evil }, evil);
  expect(lines.filter((line) => line.startsWith('context'))).toEqual(['context = from-line']);
});

test.each([
  ['none', []],
  ['offered', ['media_encryption_optimistic = yes']],
  ['required', ['set_var = PB_SRTP=required', 'media_encryption_optimistic = yes']],
])('with encryption %s, it is left to the dialplan to refuse a plain call', (encryption, settings) => {
  expect([...new Set(linesOf({ encryption }).filter((line) => /optimistic|PB_SRTP/.test(line)))]).toEqual(
    settings,
  );
});

test("a trunk without a port is looked up by its host's SRV records", () => {
  const trunk = { host: 'sip.carrier.example', transport: 'udp', sources: [] };
  expect(trunkSections('trunk', trunk)).toContain('contact = sip:sip.carrier.example\\;transport=udp');
  expect(trunkSections('trunk', { ...trunk, port: 5080 })).toContain(
    'contact = sip:sip.carrier.example:5080',
  );
});
