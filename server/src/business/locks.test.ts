import { memberFeatures, type MemberFeature } from '@patchbay/shared-api/rules';
import { withLine } from '../lines/testing/withLine';
import { audio } from '../messages/testing/messages';
import type { Method } from '../testing/client';
import { startTestServer } from '../testing/testServer';
import { newBusinessUser, signInUser } from './testing/business';

const switchToken = 'the-switch-of-the-tests-of-locks';
const server = await startTestServer({
  env: { PATCHBAY_SWITCH_TOKEN: switchToken, PATCHBAY_TRANSCRIPTION_URL: 'https://speech.example/v1' },
});
const partner = await withLine(server);
const { staff, line, url } = partner;
const customer = `/v2/customers/${line.customer_id}`;
const box = `/v2/phone_lines/${line.id}/voicemail`;
const user = await staff.post(`${customer}/users`, newBusinessUser(line.id));
const member = await signInUser(server, partner, user);
const group = await staff.post(`${customer}/user_groups`, { name: 'Sales', member_ids: [user.id] });
const lock = (...locked_settings: string[]) =>
  staff.put(`${customer}/user_groups/${group.id}`, { locked_settings });

const number = '+15125550177';
const notices = {
  notify_by_email: true,
  emails: ['desk@mail.example'],
  attach_audio: 'attachment',
  delete_after_notify: false,
  transcription: false,
};
const blocked = await staff.post(`${url}/call_blocking`, { phone_number: '+15125550178' });

const changes: Record<MemberFeature, [Method, string, object?][]> = {
  call_forwarding: [['PUT', `${url}/call_forwarding`, { busy: number }]],
  follow_me: [['PUT', `${url}/follow_me`, { destinations: [{ phone_number: number }] }]],
  voicemail: [
    ['PUT', box, { status: 'disabled' }],
    ['PUT', box, { pin: '4821' }],
    ['PUT', `${box}/greeting`, audio],
    ['DELETE', `${box}/greeting`],
  ],
  voicemail_to_email: [
    ['PUT', box, { notify_by_email: false }],
    ['PUT', box, { emails: ['home@mail.example'] }],
    ['PUT', box, { attach_audio: 'listen_link' }],
    ['PUT', box, { delete_after_notify: true }],
    ['PUT', box, { transcription: true }],
    ['PUT', box, { phones: ['2125550100'] }],
  ],
  call_blocking: [
    ['POST', `${url}/call_blocking`, { phone_number: number }],
    ['PUT', `${url}/call_blocking/${blocked.id}`, { enabled: false }],
    ['POST', `${url}/call_blocking/delete`, { phone_number_ids: [blocked.id] }],
  ],
  block_anonymous: [['PUT', url, { block_anonymous: true }]],
  call_recording: ['record_inbound', 'record_outbound', 'record_ondemand'].map((name) => [
    'PUT',
    url,
    { [name]: true },
  ]),
  speed_dial: [['PUT', `${url}/speed_dial`, { rules: [] }]],
};

test.each(memberFeatures)(
  'a lock on %s refuses each of its changes, and no other lock does',
  async (feature) => {
    for (const [method, path, body] of changes[feature]) {
      await staff.put(box, notices);
      await lock(feature);
      expect([path, body, (await member.send(method, path, body)).status]).toEqual([path, body, 403]);
      // Voicemail to e-mail is a part of voicemail.
      await lock(...memberFeatures.filter((other) => !feature.startsWith(other)));
      expect((await member.send(method, path, body)).status).toBeLessThan(300);
    }
  },
);

test('a form may send locked notices back as they are', async () => {
  await staff.put(box, notices);
  await lock('voicemail_to_email');
  expect((await member.put(box, { ...notices, say_time: true })).say_time).toBe(true);
});

test.each([number, null])("the phone's code cannot set locked forwarding to %s", async (to) => {
  const dial = async () =>
    (await server.client(switchToken).send('POST', '/switch/v1/forwarding', { line_id: line.id, to })).status;
  await lock('call_forwarding');
  expect(await dial()).toBe(403);
  await lock();
  expect(await dial()).toBe(204);
});
