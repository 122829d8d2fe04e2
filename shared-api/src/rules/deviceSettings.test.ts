import { effectiveSettings, settingFault, settingsOf } from './deviceSettings';

const all = [...settingsOf('T54W', 'device'), ...settingsOf('HT802', 'device')];
const named = (wanted: string) => all.find(({ key }) => key === wanted)!;

test.each([
  ['SPA112', true],
  ['HT802', true],
  ['OBi202', true],
  ['SPA504G', false],
  ['T54W', false],
])('whether the %s has fax settings: %s', (model, has) => {
  expect(settingsOf(model, 'port').some(({ key }) => key === 'fax_mode')).toBe(has);
});

test('every default is a valid value', () => {
  expect(all.filter((setting) => settingFault(setting, setting.default))).toEqual([]);
});

test.each([
  ['ntp_server', '192.0.2.1', true],
  ['ntp_server', 'a.example\nP2=x', false],
  ['ntp_server', '-a.example', false],
  ['nat_keep_alive', 'true', false],
  ['dtmf_mode', 'loud', false],
  ['time_format', '24h', true],
  ['time_format', true, false],
  ['vlan_discovery', [], true],
  ['vlan_discovery', ['cdp', 'cdp'], false],
  ['vlan_discovery', 'cdp', false],
])('%s may be %j: %s', (key, value, fits) => {
  expect(settingFault(named(key), value) === undefined).toBe(fits);
});

test('a port overrides its device, which overrides the default', () => {
  const layers = [{ dtmf_mode: 'info', nat_keep_alive: false }, { dtmf_mode: 'inband' }];
  expect(effectiveSettings(settingsOf('HT802', 'port'), ...layers)).toEqual({
    dtmf_mode: 'inband',
    nat_keep_alive: false,
    fax_mode: 't38',
    echo_cancellation: true,
  });
});
