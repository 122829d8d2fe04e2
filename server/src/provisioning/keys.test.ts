import { callEvents } from '../calls/testing/calls';
import { takeCommands } from '../switch/commands';
import { bringOnline, switchToken } from '../switch/testing/phones';
import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { askIdlePhones } from './resync';
import { provisioned } from './testing/provisioned';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });

async function withKeys(model: string) {
  const phone = await provisioned(server, model);
  const base = `/v2/customers/${phone.customer.id}`;
  await phone.staff.put(base, { timezone: 'America/Chicago' });
  const { id } = await phone.staff.post(`${base}/extensions`, {
    extension: '102',
    display_name: 'Bo; <R&D>',
  });
  const keys = [
    { type: 'lamp', extension_id: id },
    { type: 'park', slot: 2 },
    { type: 'speed_dial', number: '(212) 555-0100', label: 'Lab' },
  ];
  await phone.staff.put(`${phone.path}/keys`, { keys });
  return { ...phone, base, watched: `${base}/extensions/${id}` };
}

test.each([
  [
    'T54W',
    'MAC.cfg',
    {
      ...{
        'linekey.1.type': '15',
        'linekey.2.type': '16',
        'linekey.2.value': '102',
        'linekey.2.extension': '**',
        'linekey.3.value': '*52',
      },
      ...{
        'linekey.4.type': '13',
        'linekey.4.value': '2125550100',
        'linekey.4.label': 'Lab',
        'linekey.27.type': '0',
      },
      ...{
        'local_time.time_zone': '-6',
        'local_time.start_time': '3/2/7/2',
        'local_time.end_time': '11/1/7/2',
        'dialplan.dialnow.rule.1': '911',
      },
    },
  ],
  [
    'GXP1630',
    'cfgMAC.xml',
    {
      P323: '1',
      P302: 'Bo; <R&D>',
      P303: '102',
      P306: '*52',
      P325: '0',
      P309: '2125550100',
      P356: '',
      P246: 'MTZ+6MDT+5,M3.2.0,M11.1.0',
      P191: '0',
      P4428: '1',
      P290: expect.stringMatching(/^{ 911 \|/),
    },
  ],
  [
    'GXP2170',
    'cfgMAC.xml',
    {
      ...{
        'pks.vpk.1.keyMode': 'Line',
        'pks.vpk.2.keyMode': 'BLF',
        'pks.vpk.2.value': '102',
        'pks.vpk.4.keyMode': 'SpeedDial',
        'pks.vpk.12.keyMode': 'None',
      },
      ...{
        'dateTime.timezone.custom': 'MTZ+6MDT+5,M3.2.0,M11.1.0',
        'account.1.featureCodes.callFeatures': 'No',
        'network.dhcp.enableVlan': expect.any(String),
      },
    },
  ],
  [
    'SPA508G',
    'MAC.xml',
    {
      ...{
        Extension_2_: 'Disabled',
        Extended_Function_2_: 'fnc=sd+blf+cp;sub=102@$PROXY;nme=Bo  <R&D>;vid=1',
        Extended_Function_4_: 'fnc=sd;ext=2125550100@$PROXY;nme=Lab;vid=1',
      },
      ...{
        Time_Zone: 'GMT-06:00',
        Daylight_Saving_Time_Rule: 'start=3/8/7/2:0:0;end=11/1/7/2:0:0;save=1',
        Dial_Plan_1_: '(911S0|988S0|*xx.|**xx.|xx.)',
      },
    },
  ],
  [
    'VVX411',
    'accounts-MAC.cfg',
    {
      ...{
        'attendant.resourceList.1.address': '102',
        'attendant.resourceList.2.type': 'automata',
        'attendant.resourceList.3.label': 'Lab',
      },
      ...{
        'tcpIpApp.sntp.gmtOffset': '-21600',
        'tcpIpApp.sntp.daylightSavings.start.date': '8',
        'tcpIpApp.sntp.daylightSavings.stop.dayOfWeek': '1',
      },
    },
  ],
  [
    'D717',
    'MAC.xml',
    {
      ...{
        'fkey.0': 'line',
        'fkey.1': 'blf 102|**',
        'fkey.2': 'orbit *52',
        'fkey.3': 'speed 2125550100',
        'fkey.5': 'none',
      },
      ...{
        utc_offset: '-21600',
        dst: '3600 03.02.07 02:00:00 11.01.07 02:00:00',
        'user_dp_str.1': '!^(911|988)$!sip:\\1@\\d!d',
      },
    },
  ],
])("a %s's %s has its keys, its zone and its digit map", async (model, file, expected) => {
  expect(await (await withKeys(model)).read(file)).toMatchObject(expected);
});

test("a phone's own keys are left alone until staff lay them out, and cleared for its next customer", async () => {
  expect(await (await provisioned(server, 'T54W')).read('MAC.cfg')).not.toHaveProperty(['linekey.2.type']);
  const { staff, add, path } = await withKeys('T54W');
  await staff.put(path, { customer_id: (await add.customer()).id });
  expect((await staff.get(`${path}/keys`)).keys).toEqual([]);
});

test('a lamp follows its extension, also onto a replacement, and is blank once that has gone', async () => {
  const { staff, path, watched, read } = await withKeys('T54W');
  await staff.put(watched, { extension: '150' });
  expect(await read('MAC.cfg')).toMatchObject({ 'linekey.2.value': '150' });
  const { id } = await staff.post(`${path}/replace`, { mac: freshMac() });
  await staff.delete(watched);
  expect((await staff.get(`/v2/devices/${id}/keys`)).keys.map(({ type }) => type)).toEqual([
    'blank',
    'park',
    'speed_dial',
  ]);
});

test("more keys than there is room for, another customer's extension and a number with markup are refused", async () => {
  const { staff, add, path } = await provisioned(server, 'SPA303');
  const { id } = await staff.post(`/v2/customers/${(await add.customer()).id}/extensions`, {
    extension: '102',
    display_name: 'Eve',
  });
  const faultsOf = async (...keys: object[]) =>
    Object.keys((await staff.send('PUT', `${path}/keys`, { keys })).body.errors);
  expect(await faultsOf(...Array(3).fill({ type: 'blank' }))).toEqual(['keys']);
  expect(await faultsOf({ type: 'lamp', extension_id: id })).toEqual(['keys.0.extension_id']);
  expect(await faultsOf({ type: 'speed_dial', number: '1@elsewhere;x' })).toEqual(['keys.0.number']);
});

test('a phone whose file has changed is asked to fetch it, once it is online and idle', async () => {
  const { staff, transact, path, watched, read, fetchFile, device, lines, credentials } =
    await withKeys('T54W');
  const { username } = await credentials();
  const isAsked = async () => {
    await transact(askIdlePhones);
    return (await server.database.as(null)(takeCommands)).some((command) => command.username === username);
  };
  await read('MAC.cfg');
  await staff.put(watched, { display_name: 'Max' });
  expect(await isAsked()).toBe(false);

  await bringOnline(server, device.id);
  const events = callEvents({ to: lines[0].number });
  await server.client(switchToken).post('/switch/v1/events', events.slice(0, 2));
  expect(await isAsked()).toBe(false);
  await server.client(switchToken).post('/switch/v1/events', events.slice(2));
  expect([await isAsked(), await isAsked()]).toEqual([true, false]);

  await fetchFile('MAC.boot');
  expect(await staff.get(`${path}/keys`)).toMatchObject({ awaits_sync: true });
  await read('MAC.cfg');
  expect(await staff.get(`${path}/keys`)).toMatchObject({ awaits_sync: false });
});
