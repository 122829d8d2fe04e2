import { startTestServer } from '../../testing/testServer';
import { withLine } from '../testing/withLine';

const server = await startTestServer();

test('the plan names lines by their numbers, never by a SIP username', async () => {
  const { staff, line } = await withLine(server);
  const number = `+${line.number}`;
  expect(await staff.get(`/v2/phone_lines/${line.id}/call_plan?from=212-555-0100`)).toMatchObject({
    steps: [{ targets: [{ line: number }], caller_id: { number: '+12125550100' } }, { type: 'voicemail' }],
    lines: [{ id: line.id, number }],
  });
});

test("a forwarding is followed only as far as the reader's own lines", async () => {
  const { staff, add, line, url, signInAs } = await withLine(server);
  const neighbour = await add.line((await add.customer()).id);
  await staff.put(`${url}/call_forwarding`, { always_enabled: true, always: neighbour.number });
  const path = `/v2/phone_lines/${line.id}/call_plan`;
  expect((await staff.get(path)).steps).toMatchObject([{ type: 'voicemail', line_id: neighbour.id }]);

  const seen = await (await signInAs({ customer_id: line.customer_id })).get(path);
  expect(seen.steps).toMatchObject([{ reason: 'forward', targets: [{ number: `+${neighbour.number}` }] }]);
  expect(JSON.stringify(seen)).not.toContain(neighbour.id);
});

test('a caller that is not a phone number is refused', async () => {
  const { staff, line } = await withLine(server);
  expect(await staff.send('GET', `/v2/phone_lines/${line.id}/call_plan?from=mum`)).toMatchObject({
    status: 422,
    body: { errors: { from: expect.stringContaining('phone number') } },
  });
});
