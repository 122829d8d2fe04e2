import { freshNumber, send } from '../imports/testing/files';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function pinsOfNewLines(settings: object) {
  const { staff, add } = await server.addPartner();
  await staff.put('/v2/partner/settings', settings);
  const { id, email } = await add.customer();
  await add.line(id);
  await send(staff, 'seats', `customer_email,name,number\n${email},Desk,${freshNumber()}`);
  const { data } = await staff.get('/v2/phone_lines?embed=voicemail');
  return data.map(({ voicemail }) => voicemail.pin);
}

test('a line gets a random PIN, by the API and by import, which staff can read', async () => {
  const pins = await pinsOfNewLines({});
  expect(pins).toEqual([expect.stringMatching(/^\d{6}$/), expect.stringMatching(/^\d{6}$/)]);
  expect(pins[0]).not.toBe(pins[1]);
});

test('a reseller can choose the fixed PIN', async () => {
  expect(await pinsOfNewLines({ random_voicemail_pin: false })).toEqual(['1000', '1000']);
});
