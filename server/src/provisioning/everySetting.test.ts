// A setting that is added to a device or a port fails here until it changes the device's file or its switch's snapshot,
// or is listed.
import { settingsOf } from '@patchbay/shared-api/rules';
import { DeviceChanges, PortChanges } from '../devices/schemas';
import { switchToken } from '../switch/testing/phones';
import { caughtUp } from '../switch/testing/snapshots';
import { startTestServer } from '../testing/testServer';
import { provisioned } from './testing/provisioned';

/** They describe a device to staff. Its address also chooses the number that 911 is shown, as the switch's tests show. */
const records = ['byod', 'comment', 'labels', 'e911address_id'];

/** A model of each family, with its file. */
const families = [
  ['T54W', 'MAC.cfg'],
  ['HT802', 'cfgMAC.xml'],
  ['HT814', 'cfgMAC.xml'],
  ['GXP1630', 'cfgMAC.xml'],
  ['GXP2170', 'cfgMAC.xml'],
  ['SPA112', 'MAC.xml'],
  ['SPA504G', 'MAC.xml'],
  ['VVX411', 'accounts-MAC.cfg'],
  ['D785', 'MAC.xml'],
];

const values = {
  auto_provision: false,
  customer_id: null,
  status: 'disabled',
  phone_line_id: null,
  sip_transport: 'TCP',
  sip_codec: 'G722',
  sip_codecs: ['PCMA'],
  sip_expires: 600,
};

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);

const fieldsOf = (scope: string, schema) =>
  Object.keys(schema.properties)
    .filter((name) => name !== 'custom_settings' && !records.includes(name))
    .map((name) => [scope, name]);

test.each([...fieldsOf('device', DeviceChanges), ...fieldsOf('port', PortChanges)])(
  "a %s's %s changes what it or its switch is told",
  async (scope, name) => {
    const { staff, customer, device, path, fetchFile } = await provisioned(server, 'T54W');
    const told = async () => [
      (await fetchFile('MAC.cfg')).body,
      (await caughtUp(agent)).documents.get(customer.id),
    ];
    const before = await told();
    expect(await told()).toEqual(before);
    await staff.put(scope === 'port' ? `${path}/ports/${device.ports[0].id}` : path, {
      [name]: values[name],
    });
    expect(await told()).not.toEqual(before);
  },
);

function otherValueOf(setting) {
  if (setting.type === 'boolean') return !setting.default;
  if (setting.type === 'dictbool') return setting.default === setting.on ? setting.off : setting.on;
  if (setting.type === 'dict') return setting.options.find(({ value }) => value !== setting.default).value;
  return setting.type === 'list' ? [] : 'other.example';
}

test.each(families)("each SIP setting changes a %s's file", async (model, file) => {
  const { staff, device, path, read } = await provisioned(server, model);
  const usual = JSON.stringify(await read(file));
  for (const [scope, url] of [
    ['device', path],
    ['port', `${path}/ports/${device.ports[0].id}`],
  ]) {
    const unread = [];
    for (const setting of settingsOf(model, scope)) {
      await staff.put(url, { custom_settings: { [setting.key]: otherValueOf(setting) } });
      if (JSON.stringify(await read(file)) === usual) unread.push(setting.key);
      await staff.put(url, { custom_settings: null });
    }
    expect(unread).toEqual([]);
  }
});

test.each([
  ['T54W', 'MAC.cfg', { 'features.alert_info_tone': '1' }],
  ['SPA504G', 'MAC.xml', { Ring2: expect.stringContaining('n=Bellcore-r2;') }],
  ['VVX411', 'accounts-MAC.cfg', { 'voIpProt.SIP.alertInfo.1.value': 'Bellcore-dr2' }],
])('a %s is told how to ring for a virtual number', async (model, file, keys) => {
  expect(await (await provisioned(server, model)).read(file)).toMatchObject(keys);
});
