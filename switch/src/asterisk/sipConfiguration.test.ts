import { accountSections } from './sipConfiguration';

const account = { username: 'ann', ha1: 'abc', line_id: 'line', e911: '+15125550101', codecs: [] };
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
