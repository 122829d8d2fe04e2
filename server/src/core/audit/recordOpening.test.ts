import { furnish } from '../../testing/access/holdings';
import { startTestServer } from '../../testing/testServer';

const switchToken = 'the-switch-of-the-tests-of-openings';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const partner = await server.addPartner();
const { staff } = partner;
const { ids, endUser } = await furnish(partner);
const auditor = await partner.signInAs({ role: 'read_only', first_name: 'Rita' });
const key = server.client((await staff.post('/v2/partner/api_keys', { name: 'CRM', read_only: true })).key);

const line = `/v2/phone_lines/${ids.line_id}`;
const { number_display } = await staff.get(line);
const message = `${line}/voicemail/messages/${ids.message_id}`;
const fax = `${line}/fax/messages/${ids.fax_id}`;

async function entriesOf(act: () => Promise<unknown>) {
  const before = await staff.get('/v2/audit_log');
  await act();
  const { data, total } = await staff.get('/v2/audit_log');
  return data.slice(0, total - before.total);
}

const ofLine = { resource_name: number_display };
const from = '+12125550100';

test.each(
  [
    [`${message}/audio`, { action: 'open', resource_id: ids.message_id, after: { from }, ...ofLine }],
    [`${fax}/file`, { action: 'open', resource: 'fax_messages', resource_id: ids.fax_id, ...ofLine }],
    [`${fax}/file?format=pdf`, { action: 'open', resource_id: ids.fax_id }],
    [`${fax}/image`, { action: 'open', resource_id: ids.fax_id }],
    [`${line}/voicemail/greeting/audio`, { action: 'open_greeting', resource: 'voicemail_boxes', ...ofLine }],
    [
      `/v2/call_logs/${ids.call_id}/recording`,
      { action: 'open_recording', resource_id: ids.call_id, ...ofLine },
    ],
    [
      `/v2/bridge_recordings/${ids.recording_id}/audio`,
      { action: 'open', resource_name: expect.any(String) },
    ],
  ].map(([path, entry]) => ({ name: path.replace(/[\da-f-]{36}/g, '{id}'), path, entry })),
)('$name is audited for staff, keys and signed addresses', async ({ path, entry }) => {
  const { url } = await auditor.post('/v2/links', { path });
  const by = (user_name: string) => [{ ...entry, user_name, customer_id: ids.customer_id }];
  expect(await entriesOf(() => auditor.get(path))).toMatchObject(by('Rita Staff'));
  expect(await entriesOf(() => server.client().get(url))).toMatchObject(by('Rita Staff'));
  expect(await entriesOf(() => key.get(path))).toMatchObject(by('CRM (API key)'));
});

test('a forward names its recipient', async () => {
  const forward = () => staff.post(`${message}/forward`, { email: 'out@mail.example' }).then(server.runJobs);
  expect(await entriesOf(forward)).toMatchObject([
    { action: 'forward', after: { from, recipient: 'out@mail.example' } },
  ]);
});

test('the customer and their phone leave no entry', async () => {
  const byPhone = () => server.client(switchToken).get(`/switch/v1/mailbox/${ids.line_id}/${ids.message_id}`);
  expect([await entriesOf(() => endUser.get(`${message}/audio`)), await entriesOf(byPhone)]).toEqual([
    [],
    [],
  ]);
});
