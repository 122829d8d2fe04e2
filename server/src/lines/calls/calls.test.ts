import { startTestServer } from '../../testing/testServer';
import { withLine } from '../testing/withLine';

const server = await startTestServer();

test('a number is blocked once, however it is spelt', async () => {
  const { staff, url } = await withLine(server);
  const entry = await staff.post(`${url}/call_blocking`, { phone_number: '(512) 555-0142' });
  expect(entry).toMatchObject({ phone_number: '+15125550142', action: 'reject', category: 'personal' });
  expect(await staff.send('POST', `${url}/call_blocking`, { phone_number: '+15125550142' })).toMatchObject({
    status: 409,
    body: { errors: { phone_number: 'This number is already on the list.' } },
  });
  expect((await staff.get(`${url}/call_blocking`)).total).toBe(1);
});

test('blocked numbers are removed all together or not at all', async () => {
  const { staff, url, line } = await withLine(server);
  const { id } = await staff.post(`${url}/call_blocking`, { phone_number: '2125550100' });
  const remove = (...phone_number_ids) =>
    staff.send('POST', `${url}/call_blocking/delete`, { phone_number_ids });
  expect((await remove(id, line.id)).status).toBe(422);
  expect((await remove(id)).status).toBe(204);
  expect((await staff.get(`${url}/call_blocking`)).total).toBe(0);
});

test.each(['+442079460123', '+4722123456', '+18765550142'])(
  'forwarding to %s needs international calling, and keeps it whole',
  async (always) => {
    const { staff, url, line } = await withLine(server);
    await staff.put(`/v2/customers/${line.customer_id}/international_calling`, {
      countries: ['GB', 'NO', 'JM'],
    });
    const rule = { always_enabled: true, always };
    const refusal = await staff.send('PUT', `${url}/call_forwarding`, rule);
    expect(refusal.body.errors.always).toMatch(/international calling is off/);
    await staff.put(url, { international_calling: true });
    expect(await staff.put(`${url}/call_forwarding`, rule)).toMatchObject(rule);

    await staff.put(url, { international_calling: false });
    expect(await staff.put(`${url}/call_forwarding`, { always_enabled: false })).toMatchObject({ always });
    expect((await staff.send('PUT', `${url}/call_forwarding`, { always_enabled: true })).status).toBe(422);
  },
);

test.each(['416-555-0142', '1 800 555 0142'])('%s is not international', async (busy) => {
  const { staff, url } = await withLine(server);
  expect((await staff.send('PUT', `${url}/call_forwarding`, { busy })).status).toBe(200);
});

test("forwarding needs a number, and not the line's own", async () => {
  const { staff, url, line } = await withLine(server);
  const errors = async (body) => (await staff.send('PUT', `${url}/call_forwarding`, body)).body.errors;
  expect(await errors({ busy_enabled: true })).toEqual({ busy: 'Enter the number to forward to.' });
  expect((await errors({ busy: line.number_display })).busy).toMatch(/own number/);
  expect((await errors({ busy: '555-0142' })).busy).toMatch(/area code/);
});

test('Follow-Me destinations get defaults and are renumbered, and outlast other changes', async () => {
  const { staff, url } = await withLine(server);
  const destinations = [
    { phone_number: '212 555 0100', order: 7 },
    { phone_number: '2125550101', delay: 10 },
  ];
  await staff.put(`${url}/follow_me`, { destinations });
  expect((await staff.put(`${url}/follow_me`, { enabled: true })).destinations).toEqual(
    [
      { phone_number: '+12125550101', order: 1, delay: 10, timeout: 30, enabled: true, confirm: false },
      { phone_number: '+12125550100', order: 2, delay: 0, timeout: 30, enabled: true, confirm: false },
    ].map((entry) => ({ ...entry, destination: { type: 'number', number: entry.phone_number } })),
  );
});

test('Follow-Me ends only where a call can go', async () => {
  const { staff, url } = await withLine(server, { mode: 'fax' });
  const errors = async (no_answer_destination) =>
    (await staff.send('PUT', `${url}/follow_me`, { no_answer_destination })).body.errors;
  expect(await errors('voicemail')).toHaveProperty('no_answer_destination');
  expect(await errors('external')).toHaveProperty('no_answer_destination_extra');
});

test('speed dial codes are unique, and a refused list changes nothing', async () => {
  const { staff, url } = await withLine(server);
  const rule = { code: '01', number: '(212) 555-0100' };
  await staff.put(`${url}/speed_dial`, { rules: [rule] });
  const { body } = await staff.send('PUT', `${url}/speed_dial`, { rules: [rule, rule] });
  expect(body.errors).toEqual({ 'rules.1.code': 'Code 01 is already in use on this line.' });
  expect((await staff.get(`${url}/speed_dial`)).rules).toEqual([{ code: '01', number: '+12125550100' }]);
});

test('an end user changes only the features that the line is allowed', async () => {
  const { url, signInAs, line } = await withLine(server, { features: { follow_me: false } });
  const endUser = await signInAs({ customer_id: line.customer_id });
  expect((await endUser.send('PUT', `${url}/follow_me`, { enabled: true })).status).toBe(403);
  expect((await endUser.send('PUT', `${url}/call_forwarding`, { busy: '2125550100' })).status).toBe(200);
});
