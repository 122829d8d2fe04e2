import { takeCommands } from '../../switch/commands';
import { startTestServer } from '../../testing/testServer';
import { pdfOf } from '../testing/documents';
import { tiff, withMailbox } from '../testing/messages';

const token = 'the-token-of-a-switch-that-sends-faxes';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: token } });
const asSwitch = server.database.as(null);
const letter = Buffer.from('Dear Max,');
beforeEach(() => asSwitch(takeCommands));

const fetchDocument = ({ media_id }) =>
  server.app.inject({
    url: `/switch/v1/media/${media_id}?as=pdf`,
    headers: { authorization: `Bearer ${token}` },
  });

test.each([
  ['customer', { status: 'suspended' }, 'This account is suspended'],
  ['customer', { status: 'disabled' }, 'This account is disabled'],
  ['line', { status: 'disabled' }, 'This line is disabled'],
  ['line', { outgoing_fax_web_enabled: false }, 'is off for this line'],
])('a %s with %j sends no fax, not even one that was waiting', async (what, changes, reason) => {
  const { owner, staff, url, line, faxes } = await withMailbox(server);
  await owner.post(`${faxes}?to=2125550100`, letter);
  const [onSwitch] = await asSwitch(takeCommands);
  const queued = await owner.post(`${faxes}?to=2125550100`, letter);
  await staff.put(what === 'line' ? url : `/v2/customers/${line.customer_id}`, changes);

  const why = expect.stringContaining(reason);
  expect(await staff.send('POST', `${faxes}?to=2125550100`, letter)).toMatchObject({
    status: 409,
    body: { detail: why },
  });
  expect(await asSwitch(takeCommands)).toEqual([]);
  expect(await staff.get(`${faxes}/${queued.id}`)).toMatchObject({
    delivery_status: 'failed',
    failure_reason: why,
  });
  expect((await fetchDocument(onSwitch)).json()).toMatchObject({ status: 409, detail: why });
  expect((await staff.get('/v2/fax/folders')).data).toMatchObject([
    { can_send: false, account_inactive: what === 'customer' },
  ]);
});

test.each([
  ['one long word', Buffer.alloc(200_000, 'x'), 40],
  ['a TIFF', tiff, 2],
])('the switch gets %s as a PDF, and learns whose it is', async (_, file, pages) => {
  const { owner, faxes, partnerId } = await withMailbox(server);
  await owner.post(`${faxes}?to=2125550100`, file);
  const [command] = await asSwitch(takeCommands);
  expect(command).toMatchObject({ partner_id: partnerId });
  expect((await fetchDocument(command)).body.match(/\/Type \/Page\b/g)).toHaveLength(pages);
});

test('a PDF of too many pages is refused at upload, and nothing is kept', async () => {
  const { owner, faxes, countFiles } = await withMailbox(server);
  expect(await owner.send('POST', `${faxes}?to=2125550100`, pdfOf(50_000))).toMatchObject({
    status: 422,
    body: { errors: { file: expect.stringContaining('500 pages at most') } },
  });
  expect(await countFiles()).toBe(0);
});
