import { startTestServer } from '../testing/testServer';
import { LineChanges } from './schemas';
import { withLine } from './testing/withLine';

const server = await startTestServer();

async function withEndUser(fields = {}) {
  const made = await withLine(server, fields);
  return { ...made, endUser: await made.signInAs({ customer_id: made.line.customer_id }) };
}

test("of the line's own fields, an end user changes only Do not disturb, recording and anonymous blocking", async () => {
  const { endUser, url, line } = await withEndUser();
  const accepted: string[] = [];
  for (const field of Object.keys(LineChanges.properties)) {
    const { status } = await endUser.send('PUT', url, { [field]: line[field] });
    if (status !== 403) accepted.push(`${field} ${status}`);
  }
  expect(accepted).toEqual([
    'do_not_disturb 200',
    'block_anonymous 200',
    'record_inbound 200',
    'record_outbound 200',
    'record_ondemand 200',
    'announce_recording 200',
  ]);
});

test.each([
  ['call_forwarding', 'PUT', '/call_forwarding', { busy: '2125550100' }],
  ['follow_me', 'PUT', '/follow_me', { enabled: true }],
  ['speed_dial', 'PUT', '/speed_dial', { rules: [] }],
  ['call_blocking', 'POST', '/call_blocking', { phone_number: '2125550100' }],
  ['block_anonymous', 'PUT', '', { block_anonymous: true }],
  ['call_recording', 'PUT', '', { record_outbound: true }],
] as const)('an end user changes %s only while it is allowed', async (feature, method, path, body) => {
  const { endUser, staff, url } = await withEndUser({ features: { [feature]: false } });
  expect((await endUser.send(method, url + path, body)).status).toBe(403);
  await staff.put(url, { features: { [feature]: true } });
  expect((await endUser.send(method, url + path, body)).status).toBeLessThan(300);
});

test('notice by e-mail cannot be turned on without its feature, but one that is on blocks no other change', async () => {
  const { endUser, staff, url, line } = await withEndUser({ features: { voicemail_to_email: false } });
  const box = `/v2/phone_lines/${line.id}/voicemail`;
  const notice = { notify_by_email: true, emails: ['ada@mail.example'] };
  expect((await endUser.send('PUT', box, notice)).status).toBe(403);
  await staff.put(box, notice);
  expect(await endUser.put(box, { ...notice, pin: '4821' })).toMatchObject({ pin: '4821' });

  await staff.put(url, { features: { voicemail: false } });
  expect((await endUser.send('PUT', box, { pin: '9' })).status).toBe(403);
});
