import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';
import { asteriskRow, customRow, freePbxHeader, freePbxRow } from '../testing/callFiles';
import { freshNumber, send, total } from '../testing/files';

const { addPartner, database, runJobs } = await startTestServer();
const outside = '12125550100';
const path = 'calls?tz=UTC';

/** Both businesses have 101. Only the dentist has 102, and only the diner 201. */
async function offices() {
  const partner = await addPartner();
  const [dentist, diner] = [freshEmail(), freshEmail()];
  const seats = [
    [dentist, 'Dentist', '101'],
    [dentist, 'Dentist', '102'],
    [diner, 'Diner', '101'],
    [diner, 'Diner', '201'],
  ].map((seat) => [...seat, 'Desk', freshNumber()]);
  await send(partner.staff, 'seats', [['email', 'company', 'extension', 'name', 'number'], ...seats]);
  const log = async () => (await partner.staff.get('/v2/call_logs?sort=start_time')).data;
  return { ...partner, log, dentist: seats[0][4], diner: seats[2][4] };
}

const shared = await offices();

test.each([
  [outside, '102', 'inbound Dentist'],
  [outside, 'vmu201', 'inbound Diner'],
  ['201', outside, 'outbound Diner'],
  ['101', '102', 'local Dentist'],
  ['201', '101', 'local Diner'],
  [shared.diner, '101', 'local Diner'],
  [shared.diner, '102', 'outbound Diner'],
  [outside, '101', /which customer has this extension/],
  ['102', '201', /which customer has this extension/],
  [outside, '300', /No customer has this extension/],
])('a call from %s to %s: %s', async (src, dst, outcome) => {
  const { preview, notices } = await send(shared.staff, `${path}&dry_run=true`, [asteriskRow({ src, dst })]);
  const { direction, customer_name } = preview[0].values;
  expect(direction ? `${direction} ${customer_name}` : notices.at(-1)).toMatch(outcome);
});

test.each([
  ['913125550142', '13125550142', 'local'],
  ['93125550142', '13125550142', 'local'],
  ['9195550142', '19195550142', 'local'],
  ['9011442079460123', '442079460123', 'international'],
])('the keys %s are a call to %s', async (dst, to_number, cost_type) => {
  await send(shared.staff, path, [asteriskRow({ src: shared.dentist, dst })]);
  expect((await shared.staff.get(`/v2/call_logs?sip_to_user=${dst}`)).data).toMatchObject([
    { to_number, cost_type },
  ]);
});

test("FreePBX's report gives each call once, to the number that was called, though it lists the last row first", async () => {
  const { staff, dentist, diner, log } = await offices();
  const queued = { src: outside, linkedid: '1772355600.1' };
  await send(staff, path, [
    freePbxHeader,
    freePbxRow({ src: '101', dst: outside, outbound_cnum: diner, start: '2026-03-01 10:00:00' }),
    freePbxRow({ ...queued, dst: '102', channel: 'Local/102', start: '2026-03-01 09:00:10' }),
    freePbxRow({ ...queued, dst: '400', did: dentist, disposition: 'NO ANSWER', billsec: 0 }),
  ]);
  expect(await log()).toMatchObject([
    {
      to_number: dentist,
      result: 'connected',
      start_time: '2026-03-01T09:00:00.000Z',
      from_name: 'Ada Núñez',
    },
    { customer_name: 'Diner', direction: 'outbound' },
  ]);
});

test('cdr-custom/Master.csv is known by name, and holds the same calls as Master.csv', async () => {
  const call = { src: outside, dst: shared.diner };
  expect(await send(shared.staff, path, [customRow(call)])).toMatchObject({
    created: 1,
    notices: [expect.stringContaining('cdr-custom')],
  });
  expect(await send(shared.staff, path, [asteriskRow(call)])).toMatchObject({ created: 0, existing: 1 });
});

test('a call is answered if any of its rows is, whatever lies between them', async () => {
  const { staff, dentist, diner, log } = await offices();
  const part = (changes) => [...asteriskRow({ src: outside, dst: dentist, ...changes }), '1772355600.1'];
  await send(staff, path, [
    part({ disposition: 'NO ANSWER', billsec: 0 }),
    asteriskRow({ src: diner, dst: outside, start: '2026-03-01 09:00:05' }),
    part({ dst: '102', start: '2026-03-01 09:00:20' }),
  ]);
  expect(await log()).toMatchObject([
    { direction: 'inbound', result: 'connected' },
    { direction: 'outbound' },
  ]);
});

test.each(['1772355600,11', '1,772,355,600.11', '1.77235560011E+09'])(
  'a file that a spreadsheet has saved again, with the id %s, holds the same calls',
  async (uniqueid) => {
    const call = { src: outside, dst: shared.dentist, billsec: 1300 };
    await send(shared.staff, path, [freePbxHeader, freePbxRow({ ...call, uniqueid: '1772355600.110' })]);
    const saved = freePbxRow({ ...call, uniqueid, start: '3/1/2026 9:00:00 AM' })
      .with(2, '12 125 550 100')
      .with(10, '1,300');
    expect(await send(shared.staff, `${path}&dates=month_first`, [freePbxHeader, saved])).toMatchObject({
      created: 0,
      existing: 1,
    });
  },
);

test('a report without calls says so', async () => {
  expect((await send(shared.staff, path, [freePbxHeader])).detail).toContain('no rows below its header');
});

test('an import is undone alone, after counting what goes, and its file can be imported again', async () => {
  const { staff, dentist, diner, partnerId } = await offices();
  const kept = asteriskRow({ src: outside, dst: diner });
  const file = [kept, asteriskRow({ src: outside, dst: dentist }), asteriskRow({ src: '101', dst: '102' })];
  await send(staff, path, [kept]);
  await send(staff, path, file);
  const [{ id }, , ofSeats] = (await staff.get('/v2/imports')).data;
  const undo = async (importId: string) => (await staff.send('POST', `/v2/imports/${importId}/undo`)).status;

  expect((await staff.get(`/v2/imports/impact/undo?ids=${id}`)).effects).toMatchObject([
    { kind: 'calls_removed', count: 2 },
    { kind: 'logs_changed', names: ['Dentist'] },
  ]);
  expect([await undo(id), await undo(id), await undo(ofSeats.id)]).toEqual([204, 404, 404]);
  expect(await total(staff, 'call_logs')).toBe(1);
  await runJobs();
  expect(
    await database.owner.selectFrom('calls').select('id').where('partner_id', '=', partnerId).execute(),
  ).toHaveLength(1);
  expect(await send(staff, path, file)).toMatchObject({ created: 2, existing: 1 });
});
