import { startTestServer } from '../testing/testServer';
import type { Client } from '../testing/client';
import { fillMailbox, withMailbox } from './testing/messages';

const server = await startTestServer();

async function expectNoMessages(client: Client) {
  for (const kind of ['voicemail', 'fax']) {
    for (const query of ['', 'q=2125550100', 'status=deleted']) {
      expect((await client.get(`/v2/${kind}/messages?${query}`)).total).toBe(0);
    }
    expect((await client.get(`/v2/${kind}/folders`)).data).toMatchObject([{ inbox: 0, unread: 0, trash: 0 }]);
  }
}

test("nobody else finds a message: not by its id, on their own line's path, by search or in a count", async () => {
  const ours = await withMailbox(server);
  const { message_id, fax_id } = await fillMailbox(ours, ours.line.id);
  const rival = await withMailbox(server);
  const { id: customer_id } = await ours.add.customer();
  const neighbours = await ours.add.line(customer_id);

  for (const [client, ownLine] of [
    [rival.staff, rival.line],
    [await ours.signInAs({ customer_id }), neighbours],
  ]) {
    await expectNoMessages(client);
    for (const { id } of [ours.line, ownLine]) {
      for (const file of [
        `voicemail/messages/${message_id}/audio`,
        `fax/messages/${fax_id}/file`,
        'voicemail/greeting/audio',
      ]) {
        expect((await client.send('GET', `/v2/phone_lines/${id}/${file}`)).status).toBe(404);
      }
    }
  }
});

test("a deleted customer's messages are kept, but the next holder of their phone gets none", async () => {
  const partner = await withMailbox(server);
  const { staff, add, line, device, countFiles, leave } = partner;
  await fillMailbox(partner, line.id);
  const files = await countFiles();
  await staff.delete(`/v2/customers/${line.customer_id}`);
  await expect(leave()).rejects.toThrow('No such phone line');
  expect(await countFiles()).toBe(files);

  const next = await add.customer();
  await add.line(next.id, { ports: [device.ports[0].id] });
  await expectNoMessages(await partner.signInAs({ customer_id: next.id }));
});

test("a deleted line's messages are kept, but the next line with its number gets none", async () => {
  const partner = await withMailbox(server);
  const { staff, owner, add, line, url, countFiles } = partner;
  await fillMailbox(partner, line.id);
  const files = await countFiles();
  await staff.delete(url);
  expect(await countFiles()).toBe(files);

  const next = await add.line(line.customer_id, { primary_number_id: line.primary_number_id });
  for (const list of ['voicemail/messages', 'fax/messages'])
    expect((await owner.get(`/v2/phone_lines/${next.id}/${list}?status=in:new,deleted`)).total).toBe(0);
});
