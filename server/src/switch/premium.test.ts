import { randomUUID } from 'node:crypto';
import { callFromOutside, env, reseller } from '../numbers/proof/testing/resellers';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const { staff, line: addLine, signInAs, customer } = await reseller(server, await server.addPartner());
const premium = '+19005550123';
const refused = { type: 'reject', reason: 'premium', code: 403 };

const settings = (number: string): [part: string, changes: object][] => [
  ['/call_forwarding', { always_enabled: true, always: number }],
  ['/call_forwarding', { no_answer_enabled: true, no_answer: number }],
  ['/follow_me', { enabled: true, destinations: [{ phone_number: number }] }],
  ['/follow_me', { no_answer_destination: 'external', no_answer_destination_extra: number }],
  ['/speed_dial', { rules: [{ code: '1', number }] }],
];

async function statusesFor(number: string, changes = {}) {
  const line = await addLine();
  await line.set({ outgoing_fax_web_enabled: true, ...changes });
  const answers = [];
  for (const [part, body] of settings(number)) answers.push(await staff.send('PUT', line.url + part, body));
  answers.push(await agent.send('POST', '/switch/v1/forwarding', { line_id: line.id, to: number }));
  const fax = `/v2/phone_lines/${line.id}/fax/messages?to=${number.slice(1)}`;
  answers.push(await staff.send('POST', fax, Buffer.from('Hello')));
  return [...new Set(answers.map(({ status }) => (status < 300 ? 'accepted' : status)))];
}

test('no spelling of a premium number can be dialed, even with international calling', async () => {
  const line = await addLine();
  await line.set({ international_calling: true });
  for (const keys of [
    '19005550123',
    '9760123',
    '01119005550123',
    '+15335550123',
    '*727005550123',
    '011449098790123',
  ])
    expect(await line.dial(keys)).toMatchObject(refused);
});

test('no setting, phone or fax takes one, unless staff allow it', async () => {
  expect(await statusesFor(premium, { international_calling: true })).toEqual([422]);
  expect(await statusesFor(premium, { premium_calling: true })).toEqual(['accepted']);
});

test('one that is already stored is passed over', async () => {
  const line = await addLine();
  await line.set({ premium_calling: true });
  for (const [part, changes] of settings(premium)) await line.set(changes, part);
  expect(await callFromOutside(server, line.number)).toMatchObject({ targets: [{ number: premium }] });

  await line.set({ premium_calling: false });
  const { steps, notes } = await staff.get(`/v2/phone_lines/${line.id}/call_plan`);
  expect(JSON.stringify(steps)).not.toContain(premium);
  expect(notes).toContainEqual(expect.objectContaining({ reason: 'premium', number: premium }));
  for (const keys of ['001', '*72']) expect(await line.dial(keys)).toMatchObject(refused);
});

test('a customer cannot allow them', async () => {
  const [line, endUser] = [await addLine(), await signInAs({ customer_id: customer.id })];
  expect((await endUser.send('PUT', line.url, { premium_calling: true })).status).toBe(403);
});

test('the US territories need no international calling', async () => {
  expect(await statusesFor('+16715550123')).toEqual(['accepted']);
  expect(await (await addLine()).dial('7875550123')).toMatchObject({ targets: [{ number: '+17875550123' }] });
});

test.each([
  [premium, 'premium'],
  ['+13405550123', 'local'],
])('a call to %s is logged as %s', async (to, cost_type) => {
  const { id, username: endpoint, number: from } = await addLine();
  const started = { type: 'call.started', at: new Date().toISOString(), endpoint, from, to };
  await agent.post('/switch/v1/events', [{ ...started, id: randomUUID(), call_id: randomUUID() }]);
  expect((await staff.get(`/v2/cdr?phone_line_id=${id}`)).data).toMatchObject([{ cost_type }]);
});
