import { textLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { tooManyRequests } from '../../numbers/carrier/telnyx/testing/Account';
import { startTelnyxServer } from '../../numbers/carrier/telnyx/testing/telnyxServer';
import { audio, leaveVoicemail } from '../testing/messages';

const server = await startTelnyxServer();
const sender = '/v2/partner/sms_sender';
const [office, other, mobile] = ['+15125550100', '+15125550101', '+12125550142'];

/** A reseller that sends from `office`, with a line whose notices go to `mobile`. */
async function texting(settings = {}) {
  const partner = await server.connectedPartner();
  const { staff, add, account } = partner;
  const { messaging } = account;
  await staff.put(sender, { number: messaging.addSender(office) });
  const customer = await add.customer();
  const line = await add.line(customer.id, {
    primary_number_id: (await partner.ownedNumber()).id,
    features: { sms: true },
  });
  const owner = await partner.signInAs({ customer_id: customer.id });
  const box = `/v2/phone_lines/${line.id}/voicemail`;
  await owner.put(box, { notify_by_sms: true, phones: ['(212) 555-0142'], ...settings });
  return {
    ...partner,
    messaging,
    line,
    owner,
    box,
    url: `/v2/customers/${customer.id}/phone_lines/${line.id}`,
    async leave() {
      await leaveVoicemail(partner, line.id);
      await server.runJobs();
    },
    lastText: async () =>
      (await owner.get(`/v2/phone_lines/${line.id}?embed=voicemail`)).voicemail.last_texts[0],
    inInbox: async () => (await owner.get(`${box}/messages`)).total,
  };
}

describe('the sender', () => {
  test('must be a number of the account that has a messaging profile', async () => {
    const { staff, messaging } = await texting();
    messaging.addSender(other, null);
    const refusal = async (number) => (await staff.send('PUT', sender, { number })).body.errors.number;
    expect(await refusal('512-555-0199')).toBe('The carrier account has no such number.');
    expect(await refusal(other)).toMatch(/no messaging profile/);
    expect(await staff.get(sender)).toEqual({ number: office });
  });

  test('needs a carrier account', async () => {
    const { staff } = await server.addPartner();
    expect((await staff.send('PUT', sender, { number: office })).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('under Carrier'),
    });
  });

  test('can be taken away, and then a notice says why it was not sent', async () => {
    const { staff, leave, messaging, lastText } = await texting();
    await staff.put(sender, { number: null });
    await leave();
    expect(messaging.messages).toEqual([]);
    expect(await lastText()).toMatchObject({ status: 'failed', reason: 'SMS notices are not set up.' });
  });
});

describe('a notice', () => {
  test("goes through the reseller's account, with a link that plays the message", async () => {
    const { leave, messaging, lastText } = await texting();
    await leave();
    expect(messaging.messages).toMatchObject([{ from: office, to: mobile }]);
    const [first, link, last] = messaging.messages[0].text.split('\n');
    expect([first, last]).toEqual([
      'Acme Voice: Voicemail from Max Planck, (212) 555-0100 (3 s)',
      'Reply STOP to opt out.',
    ]);
    const played = await server.app.inject(link.replace('https://portal.example', ''));
    expect(audio.equals(played.rawPayload)).toBe(true);
    expect(await lastText()).toMatchObject({ to: mobile, status: 'sent' });
  });

  test("is in the customer's language, and has no key to the message if the box says so", async () => {
    const { leave, messaging, staff, line } = await texting({ attach_audio: 'no' });
    await staff.put(`/v2/customers/${line.customer_id}`, { language: 'es' });
    await leave();
    expect(messaging.messages[0].text).toMatch(
      /^Acme Voice: Mensaje de voz de .*\nhttps:\/\/portal.example\/voicemail\/all\nResponda STOP/,
    );
  });

  test('moves its message to Trash only when it has arrived', async () => {
    const { leave, messaging, lastText, inInbox } = await texting({ delete_after_notify: true });
    await leave();
    expect(await inInbox()).toBe(1);
    messaging.messages[0].status = 'delivered';
    await server.runJobs();
    expect([(await lastText()).status, await inInbox()]).toEqual(['delivered', 0]);
  });

  test('that does not arrive says why, and keeps its message', async () => {
    const { leave, messaging, lastText, inInbox } = await texting({ delete_after_notify: true });
    await leave();
    const errors = [{ code: '40001', title: 'Not routable', detail: 'The number is a landline' }];
    Object.assign(messaging.messages[0], { status: 'delivery_failed', errors });
    await server.runJobs();
    expect(await lastText()).toMatchObject({ status: 'failed', reason: 'The number is a landline.' });
    expect(await inInbox()).toBe(1);
  });

  test('that the carrier refuses says why', async () => {
    const { leave, messaging, lastText } = await texting();
    messaging.senders[0].messaging_profile_id = null;
    await leave();
    expect(await lastText()).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('messaging profile'),
    });
  });

  test('whose answer is lost is not sent twice', async () => {
    const { leave, account, messaging, lastText } = await texting();
    account.interfere('POST /messages', (carryOut) => carryOut() && 'drop');
    await leave();
    await server.runJobs();
    expect([messaging.messages.length, (await lastText()).status]).toEqual([1, 'unconfirmed']);
  });

  test("waits out the carrier's rate limit", async () => {
    const { leave, account, messaging, lastText } = await texting();
    account.interfere('POST /messages', () => tooManyRequests(600));
    await leave();
    await server.runJobs();
    expect([messaging.messages.length, (await lastText()).status]).toEqual([0, 'waiting']);
    expect(account.requestsTo('POST /messages')).toHaveLength(1);
  });

  test.each([
    ['is not allowed SMS', sql`features = features || '{"sms": false}'`],
    ['has SMS unconfirmed', sql`unconfirmed_settings = '{sms}'`],
  ])('is not sent for a line that %s', async (_, change) => {
    const { leave, account, transact } = await texting();
    await transact((tx) => sql`update phone_lines set ${change}`.execute(tx));
    await leave();
    expect(account.requestsTo('POST /messages')).toEqual([]);
  });
});

describe('a recipient', () => {
  test('who replied STOP gets nothing, from a new sender either, until they reply START', async () => {
    const { leave, staff, account, messaging, lastText } = await texting();
    messaging.replyStop(mobile, office);
    await leave();
    await staff.put(sender, { number: messaging.addSender(other) });
    await leave();
    expect([account.requestsTo('POST /messages'), (await lastText()).status]).toEqual([[], 'opted_out']);

    messaging.replyStart(mobile);
    await leave();
    expect(messaging.messages).toMatchObject([{ from: other, to: mobile }]);
  });

  test('must be a number that the line may call, now and when the notice is due', async () => {
    const { owner, staff, url, box, leave, messaging, lastText } = await texting();
    const phones = ['+44 7400 123456'];
    expect((await owner.send('PUT', box, { phones })).body.errors.phones).toMatch(
      /international calling is off/,
    );
    await staff.put(url, { international_calling: true });
    await owner.put(box, { phones });
    await staff.put(url, { international_calling: false });
    await leave();
    expect([messaging.messages, (await lastText()).status]).toEqual([[], 'failed']);
  });
});

test.each([
  ['a recipient in an hour', textLimits.recipientHour, { recipient: mobile }, '61 minutes'],
  ['a line in a day', textLimits.lineDay, { isOwnLine: true }, '25 hours'],
  ['a reseller in a day', textLimits.resellerDay, {}, '25 hours'],
])('texts to %s are limited', async (_, most, { recipient = other, isOwnLine = false }, later) => {
  const { leave, transact, line, messaging, lastText } = await texting();
  await transact((tx) =>
    sql`insert into text_messages (phone_line_id, voicemail_id, recipient, status)
        select ${isOwnLine ? line.id : sql`gen_random_uuid()`}::uuid, gen_random_uuid(), ${recipient}, 'delivered'
          from generate_series(2, ${most}::int)`.execute(tx),
  );
  await leave();
  await leave();
  expect([messaging.messages.length, (await lastText()).status]).toEqual([1, 'limited']);

  await transact((tx) =>
    sql`update text_messages set created_at = created_at - ${later}::interval`.execute(tx),
  );
  await leave();
  expect(messaging.messages).toHaveLength(2);
});
