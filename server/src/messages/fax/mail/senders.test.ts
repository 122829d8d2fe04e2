import { newBusinessUser } from '../../../business/testing/business';
import { startTestServer } from '../../../testing/testServer';
import { compose, faxDomain, sign, startMailWorld } from '../../testing/mailWorld';
import { withMailbox } from '../../testing/messages';

const { server, deliver, withListed, withSender } = await startMailWorld();
const withoutDomain = await startTestServer();
const [taken, refused] = [/^250 /, /^550 /];

test('a listed address can send once its owner has confirmed, and is then told how', async () => {
  const { staff, senders, from, invitation, mail, confirm, line } = await withListed();
  expect(await staff.get(senders)).toEqual({
    emails: [from],
    unconfirmed_emails: [from],
    domain: faxDomain,
    is_simulated: false,
  });
  expect(invitation).toMatchObject({
    sender: 'Acme Voice',
    replyTo: undefined,
    text: expect.stringContaining(line.label),
  });
  expect(await mail()).toMatch(refused);

  expect([await confirm(), await confirm()]).toEqual(Array(2).fill(expect.stringMatching(taken)));
  expect((await staff.get(senders)).unconfirmed_emails).toEqual([]);
  expect((await server.mailTo(from)).slice(1)).toMatchObject([
    { text: expect.stringContaining(`2125550100@${faxDomain}`) },
  ]);
  expect(await mail()).toMatch(taken);
});

test('a code confirms nothing when it is forged, guessed, sent by another or late', async () => {
  const { staff, senders, from, confirmation, mail, confirm, transact } = await withListed();
  const other = await withListed();
  expect(
    await deliver(await compose({ from, to: confirmation }), { sender: from, to: [confirmation] }),
  ).toMatch(refused);
  expect(await mail({ to: `confirm-${'0'.repeat(24)}@${faxDomain}` })).toMatch(refused);
  expect(await other.mail({ to: confirmation })).toMatch(refused);
  await transact((tx) =>
    tx
      .updateTable('fax_senders')
      .set({ code_expires_at: new Date(0) })
      .execute(),
  );
  expect(await confirm()).toMatch(/^550 .*expired/);
  expect((await staff.get(senders)).unconfirmed_emails).toEqual([from]);
});

test("another reseller's claim neither takes nor blocks an address, and its owner can move it", async () => {
  const ours = await withSender();
  const theirs = await withListed(ours.from);
  const first = await sign(await compose({ from: ours.from }), ours.domain);
  await deliver(first, { sender: ours.from });
  expect([(await ours.sent()).length, (await theirs.sent()).length]).toEqual([1, 0]);

  await theirs.confirm();
  await deliver(first, { sender: ours.from });
  await ours.mail();
  expect([(await ours.sent()).length, (await theirs.sent()).length]).toEqual([1, 1]);
  expect((await ours.staff.get(ours.senders)).unconfirmed_emails).toEqual([ours.from]);
  expect(await ours.confirm()).toMatch(refused);
});

test('a claim that came first blocks nothing either', async () => {
  const theirs = await withListed();
  const ours = await withSender(theirs.from);
  await ours.mail();
  expect([(await ours.sent()).length, (await theirs.sent()).length]).toEqual([1, 0]);
});

test('saving the list again keeps who is confirmed, and each change is audited', async () => {
  const { staff, senders, from, mail, told } = await withSender();
  expect(
    await staff.put(senders, { emails: [from.toUpperCase(), 'Max@mail.example', 'max@mail.example'] }),
  ).toMatchObject({
    emails: [from, 'max@mail.example'],
    unconfirmed_emails: ['max@mail.example'],
  });
  expect(await told()).toEqual([]);
  await staff.put(senders, { emails: ['max@mail.example'] });
  expect(await mail()).toMatch(refused);
  const { data } = await staff.get('/v2/audit_log?resource=fax_senders');
  expect(data.map(({ action }) => action).sort()).toEqual(['create', 'create', 'delete']);
});

test("a change from a list that is out of date does not undo another's", async () => {
  const { staff, senders, from } = await withListed();
  expect(
    await staff.send('PUT', senders, { emails: ['max@mail.example'], if_unchanged: { emails: [] } }),
  ).toMatchObject({
    body: { current: { emails: [from] } },
  });
});

test('a line that changes hands, at the word of its own account too, loses its senders', async () => {
  const { line, owner, mail, staff, senders } = await withSender();
  const customer = `/v2/customers/${line.customer_id}`;
  await staff.put(customer, { type: 'business', business_name: 'Lakeside', office_rights: ['office.users'] });
  const user = await staff.post(`${customer}/users`, newBusinessUser(line.id));
  expect((await staff.get(senders)).emails).toHaveLength(1);
  await owner.delete(`${customer}/users/${user.id}`);
  expect((await staff.get(senders)).emails).toEqual([]);
  expect(await mail()).toMatch(refused);
});

test('an address cannot be at the fax domain, or be invited over and over', async () => {
  const { staff, senders } = await withListed();
  const statusOf = async (...emails: string[]) => (await staff.send('PUT', senders, { emails })).status;
  expect([await statusOf(`2125550100@${faxDomain}`), await statusOf('nonsense')]).toEqual([422, 422]);
  for (let round = 0; round < 5; round++)
    expect([await statusOf('eve@mail.example'), await statusOf()]).toEqual([200, 200]);
  expect(await statusOf('eve@mail.example')).toBe(429);
});

test('without a fax domain, the refusal says what to set up', async () => {
  const { staff, line } = await withMailbox(withoutDomain);
  const senders = `/v2/phone_lines/${line.id}/fax_senders`;
  expect(await staff.send('PUT', senders, { emails: ['ada@mail.example'] })).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('PATCHBAY_FAX_DOMAIN') },
  });
  expect(await staff.get(senders)).toMatchObject({ emails: [], domain: null, is_simulated: false });
});
