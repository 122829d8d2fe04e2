// A setting that is added to a line or its voicemail box fails here until it changes what a switch does, or is listed
// as the server's own.
import { defaultFeatures } from '@patchbay/shared-api/rules';
import { handlingOf, routeCall, Snapshot } from '@patchbay/shared-routing';
import { LineChanges, VoicemailChanges } from '../lines/schemas';
import { env, reseller } from '../numbers/proof/testing/resellers';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';
import { caughtUp, idle } from './testing/snapshots';

/** No plan carries these. The server acts on them itself, in these folders, whose own tests show how. */
const actedOnHere = {
  messages: `fax_emails incoming_fax_notify_by_email incoming_fax_notify_by_email_attach incoming_fax_notify_by_portal
    outgoing_fax_web_enabled outgoing_fax_email2fax features.sms features.voicemail_to_email voicemail.emails
    voicemail.attach_audio voicemail.notify_by_email voicemail.delete_after_notify voicemail.phones
    voicemail.notify_by_sms voicemail.transcription`,
  numbers: 'e911address_id features.e911 features.e911_update',
  lines: 'name features.any_outbound_caller_id',
};

const [caller, mobile] = ['+13125550142', '+12125550100'];
const machine = { incoming_fax_mode: 'machine' };

/** The value to try, where it is not a switch, and what must be set first for it to matter. By part of the line. */
const trials = {
  mode: { to: 'fax' },
  status: { to: 'disabled' },
  call_paths: { to: 5, given: { line: { mode: 'sip_trunk' } } },
  outbound_caller_id_mode: { to: 'blocked_number' },
  outbound_caller_id: {
    to: 'primary',
    given: { line: { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: 'virtual' } },
  },
  cnam: { to: 'ACME' },
  announce_recording: { given: { line: { record_inbound: true } } },
  ringback_region: { to: 'GB' },
  default_area_code: { to: '907' },
  sip_force_expires: { given: { line: { sip_force_expires_value: 900 } } },
  sip_force_expires_value: {
    to: 600,
    given: { line: { sip_force_expires: true, sip_force_expires_value: 900 } },
  },
  sip_media_handling: { to: 'bypass' },
  incoming_fax_mode: { to: 'intercept' },
  incoming_fax_mode_machine_sf: { given: { line: machine } },
  incoming_fax_mode_machine_t38: { given: { line: machine } },
  incoming_fax_mode_machine_t38_reinvite: { given: { line: machine } },
  'features.block_anonymous': { given: { line: { block_anonymous: true } } },
  'features.call_blocking': { given: { call_blocking: { phone_number: caller } } },
  'features.call_forwarding': { given: { call_forwarding: { always_enabled: true, always: mobile } } },
  'features.call_recording': { given: { line: { record_inbound: true } } },
  'features.call_screen': { given: { line: { call_screen: true } } },
  'features.do_not_disturb': { given: { line: { do_not_disturb: true } } },
  'features.follow_me': { given: { follow_me: { enabled: true, destinations: [{ phone_number: mobile }] } } },
  'features.speed_dial': { given: { speed_dial: { rules: [{ code: '1', number: mobile }] } } },
  'voicemail.status': { to: 'disabled' },
  'voicemail.timezone': { to: 'Asia/Tokyo' },
  'voicemail.pickup_timeout': { to: 10 },
  'voicemail.min_duration': { to: 9 },
  'voicemail.pin': { to: '8642' },
};

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const { staff, add, customer, line: addLine } = await reseller(server, await server.addPartner());
const snapshot = new Snapshot();
const pin = '2468';

async function newLine() {
  const line = await addLine(undefined, { voicemail: { pin } });
  const { id, number } = await add.number();
  await staff.post(`/v2/phone_numbers/${id}/assign`, { customer_id: customer.id, phone_line_id: line.id });
  return { ...line, virtual: `+${number}` };
}

/** All that a switch does for the line: with its phones, with some calls while it is idle or in one, and with its mailbox. */
async function behaviourOf({ id, number, virtual, username }) {
  await caughtUp(agent, snapshot);
  const calls = [
    ...[number, virtual].map((to) => ({ endpoint: 'trunk', from: caller, from_name: 'Ada', to })),
    { endpoint: 'trunk', from: 'anonymous', to: number },
    ...[mobile, '5550100', '001', '+442079460123', '+19005550100', '*99'].map((to) => ({
      endpoint: username,
      from: '',
      to,
    })),
  ];
  const plans = [0, 1].flatMap((inProgress) =>
    calls.map((call) => {
      const { notes: _explanations, ...plan } = routeCall(call, {
        directory: snapshot,
        live: { ...idle, calls: () => inProgress },
        at: 0,
      });
      return plan;
    }),
  );
  const mailbox = await agent.post('/switch/v1/mailbox/open', { line_id: id, pin }).catch(() => 'refused');
  return { handling: handlingOf(snapshot.line(id)), plans, mailbox };
}

const settings = [
  ...Object.keys(LineChanges.properties).filter((name) => name !== 'features'),
  ...Object.keys(defaultFeatures).map((name) => `features.${name}`),
  ...Object.keys(VoicemailChanges.properties).map((name) => `voicemail.${name}`),
];
const listed = Object.values(actedOnHere).flatMap((names) => names.split(/\s+/));

test('only settings that exist are listed', () => {
  expect(settings).toEqual(expect.arrayContaining([...listed, ...Object.keys(trials)]));
});

test.each(settings.filter((name) => !listed.includes(name)))(
  '%s changes what a switch does',
  async (setting) => {
    const line = await newLine();
    const withNumbers = (fields) =>
      Object.fromEntries(
        Object.entries(fields).map(([key, value]) => [
          key,
          { primary: line.number, virtual: line.virtual }[value] ?? value,
        ]),
      );
    const { to, given = {} } = trials[setting] ?? {};
    for (const [part, fields] of Object.entries(given)) {
      if (part === 'call_blocking') await staff.post(`${line.url}/${part}`, fields);
      else await line.set(withNumbers(fields), part === 'line' ? '' : `/${part}`);
    }
    const before = await behaviourOf(line);

    const [name, group] = setting.split('.').reverse();
    const box = `/v2/phone_lines/${line.id}/voicemail`;
    const stored = group === 'voicemail' ? await staff.put(box, {}) : await line.read();
    const change = withNumbers({ [name]: to ?? !(group === 'features' ? stored.features : stored)[name] });
    await (group === 'voicemail' ? staff.put(box, change) : line.set(group ? { features: change } : change));
    expect(await behaviourOf(line)).not.toEqual(before);
  },
);

test('a bypass that staff have not confirmed changes nothing', async () => {
  const line = await newLine();
  await line.set({ record_inbound: true });
  const before = await behaviourOf(line);
  await line.set({ sip_media_handling: 'bypass' });
  await server.database.owner
    .updateTable('phone_lines')
    .set({ unconfirmed_settings: ['media_bypass'] })
    .where('id', '=', line.id)
    .execute();
  expect(await behaviourOf(line)).toEqual(before);
});

test("a customer's language reaches its switch", async () => {
  await caughtUp(agent, snapshot);
  await staff.put(`/v2/customers/${customer.id}`, { language: 'es' });
  expect((await caughtUp(agent, snapshot)).customer(customer.id)?.language).toBe('es');
});
