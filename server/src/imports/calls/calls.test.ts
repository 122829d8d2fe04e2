import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { Upload } from '../../core/http/Upload';
import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';
import { importFile } from '../importFile';
import { asteriskRow, freeSwitchRow } from '../testing/callFiles';
import { csv, freshNumber, send, total } from '../testing/files';

const { addPartner, database, services, runJobs } = await startTestServer();
const emptyPortal = await startTestServer();

const outside = '12125550100';
const inChicago = 'calls?tz=America/Chicago';

async function reseller(add = addPartner, numbers = [freshNumber(), freshNumber()]) {
  const partner = await add();
  const seats = numbers.map((number, index) => [freshEmail(), ['Ada Park', 'Bo Lee'][index], number]);
  await send(partner.staff, 'seats', [['email', 'name', 'number'], ...seats]);
  const log = async () => (await partner.staff.get('/v2/call_logs?sort=start_time')).data;
  return { ...partner, numbers, log };
}

const at = (hour: number) => `2026-03-01 ${hour}:00:00`;

test("Asterisk's rows get a customer, a direction, a result and a time in the named zone, once", async () => {
  const {
    staff,
    numbers: [ada, bo],
    log,
  } = await reseller();
  const file = [
    asteriskRow({ src: outside, dst: ada.slice(1), start: at(10) }),
    asteriskRow({ src: outside, dst: ada, start: at(11), disposition: 'NO ANSWER', billsec: 0 }),
    asteriskRow({ src: outside, dst: `+${ada}`, start: at(12), app: 'VoiceMail' }),
    asteriskRow({ src: ada, dst: '011442079460123', start: at(13), disposition: 'BUSY', billsec: 0 }),
    asteriskRow({ src: ada, dst: bo, start: at(14) }),
    asteriskRow({ src: '101', dst: '102', start: at(15) }),
  ];
  expect(await send(staff, `${inChicago}&dry_run=true`, file)).toMatchObject({ created: 5, skipped: 1 });
  expect(await log()).toEqual([]);
  expect(await send(staff, inChicago, file)).toMatchObject({ created: 5, existing: 0, skipped: 1 });
  expect(await send(staff, inChicago, file)).toMatchObject({ created: 0, existing: 5, skipped: 1 });

  const calls = await log();
  expect(calls.slice(0, 4)).toMatchObject([
    {
      start_time: '2026-03-01T16:00:00.000Z',
      customer_name: 'Ada Park',
      from_name: 'Ada Núñez',
      direction: 'inbound',
      result: 'connected',
      duration: 60,
    },
    { direction: 'inbound', result: 'missed', duration: 0, answered_at: null },
    { direction: 'inbound', result: 'voicemail' },
    { direction: 'outbound', result: 'busy', to_number: '442079460123', cost_type: 'international' },
  ]);
  expect(
    calls
      .slice(4)
      .map((call) => `${call.direction} ${call.customer_name}`)
      .sort(),
  ).toEqual(['local Ada Park', 'local Bo Lee']);
});

test("FreeSWITCH's rows are recognised, also with a quotation mark in a name", async () => {
  const {
    staff,
    numbers: [ada],
    log,
  } = await reseller();
  const rows = [
    freeSwitchRow({ from: outside, to: ada }).with(0, 'Al "Tex" Park'),
    freeSwitchRow({ from: ada, to: outside, cause: 'CALL_REJECTED', billsec: 0, uuid: 'a-2' }),
  ];
  await send(staff, inChicago, rows.map((cells) => `"${cells.join('","')}"\n`).join(''));
  expect((await log()).sort((a, b) => b.duration - a.duration)).toMatchObject([
    {
      start_time: '2026-07-01T14:00:00.000Z',
      result: 'connected',
      codec: 'PCMU',
      from_name: expect.stringContaining('Tex'),
    },
    { direction: 'outbound', result: 'rejected' },
  ]);
});

test('a call that rang several phones is one call, and answered if one of them answered', async () => {
  const {
    staff,
    numbers: [ada],
    log,
  } = await reseller();
  const leg = (outcome) => asteriskRow({ src: outside, dst: ada, ...outcome });
  const unanswered = leg({ disposition: 'NO ANSWER', billsec: 0 });
  await send(staff, inChicago, [unanswered, leg({}), unanswered]);
  expect(await log()).toMatchObject([{ result: 'connected' }]);
});

test('a call that rang phones in turn is one call, from its first ring', async () => {
  const { staff, numbers, log } = await reseller();
  const leg = (uniqueid: string, part) => [
    ...asteriskRow({ src: outside, dst: numbers[0], ...part }),
    uniqueid,
  ];
  const file = [
    leg('1772377200.1', { disposition: 'NO ANSWER', billsec: 0 }),
    leg('1772377200.1', { start: '2026-03-01 09:00:20' }),
    leg('1772377500.7', { start: '2026-03-01 09:05:00', disposition: 'BUSY', billsec: 0 }),
  ];
  expect(await send(staff, inChicago, file)).toMatchObject({ created: 2, skipped: 1 });
  expect((await log())[0]).toMatchObject({
    result: 'connected',
    start_time: '2026-03-01T15:00:00.000Z',
    ended_at: '2026-03-01T15:01:25.000Z',
    duration: 60,
  });
});

test('a preview counts a repeated call as the import does', async () => {
  const { staff, numbers } = await reseller();
  const file = [10, 11, 10].map((hour) => asteriskRow({ src: outside, dst: numbers[0], start: at(hour) }));
  for (const path of [`${inChicago}&dry_run=true`, inChicago])
    expect(await send(staff, path, file)).toMatchObject({ created: 2, skipped: 1 });
});

test.each([
  ['start_time', 'a', '0000-01-01T00:00:00Z'],
  ['switch_call_id', 'a\0b', '2026-01-01T00:00:00Z'],
])('an export with a damaged %s is refused', async (column, id, start) => {
  const { staff, numbers } = await reseller();
  const file = [
    '\ufeffswitch_call_id,start_time,ended_at,action,number,to_number,result',
    `${id},${start},2026-01-01T00:00:09Z,received,${numbers[0]},${numbers[0]},busy`,
  ];
  expect(await send(staff, 'calls', file.join('\n'))).toMatchObject({
    status: 422,
    errors: [{ row: 2, column }],
  });
});

test('a call goes to whoever had the number then, and one older than all to its first owner', async () => {
  const {
    staff,
    transact,
    numbers: [number],
    log,
  } = await reseller();
  await transact(async (tx) => {
    const held = await tx
      .selectFrom('phone_numbers')
      .select(['id', 'customer_id'])
      .orderBy('number')
      .execute();
    await tx.updateTable('number_assignments').set({ started_at: '2025-09-01Z' }).execute();
    const earlier = { customer_id: held[1].customer_id, started_at: '2025-01-01Z', ended_at: '2025-06-01Z' };
    await tx
      .insertInto('number_assignments')
      .values({ number_id: held[0].id, ...earlier })
      .execute();
  });
  const days = ['2024-01-01', '2025-02-01', '2025-07-01', '2025-10-01'];
  await send(
    staff,
    inChicago,
    days.map((day) => asteriskRow({ src: outside, dst: number, start: `${day} 09:00:00` })),
  );
  expect((await log()).map((call) => call.customer_name)).toEqual(['Bo Lee', 'Bo Lee', null, 'Ada Park']);
});

test("another reseller's calls match nothing", async () => {
  const {
    numbers: [number],
  } = await reseller();
  const { staff } = await reseller();
  expect(await send(staff, inChicago, [asteriskRow({ src: outside, dst: number })])).toMatchObject({
    created: 0,
    skipped: 1,
  });
});

test.each([
  ['calls', {}, null, /have no zone/],
  [inChicago, { start: '2026-03-08 02:30:00' }, 1, /skipped this time/],
  [inChicago, { start: '3/1/2026 9:00' }, 1, /Choose the order/],
  [inChicago, { start: '2026-02-30 09:00:00' }, 1, /not a time/],
  [inChicago, { src: '4.42079E+11' }, 1, /shortened/],
  [inChicago, { disposition: 'MAYBE' }, 1, /not one of/],
])('%s with %j is refused', async (path, changes, row, message) => {
  const { staff } = await addPartner();
  const { errors } = await send(staff, path, [asteriskRow({ src: outside, dst: outside, ...changes })]);
  expect(errors).toMatchObject([{ row, message: expect.stringMatching(message) }]);
});

test('the hour that comes twice is taken as the first, and the report says so', async () => {
  const {
    staff,
    numbers: [ada],
    log,
  } = await reseller();
  const { notices } = await send(staff, inChicago, [
    asteriskRow({ src: outside, dst: ada, start: '2025-11-02 01:30:00' }),
  ]);
  expect(notices).toContainEqual(expect.stringMatching(/^Row 1: This hour came twice/));
  expect(await log()).toMatchObject([{ start_time: '2025-11-02T06:30:00.000Z' }]);
});

test('an export of the call log adds nothing where it came from, and fills an empty portal once', async () => {
  const source = await reseller();
  const target = await reseller(emptyPortal.addPartner, source.numbers);
  const [ada, bo] = source.numbers;
  await send(source.staff, inChicago, [
    asteriskRow({ src: outside, dst: ada, start: at(10), disposition: 'NO ANSWER', billsec: 0 }),
    asteriskRow({ src: ada, dst: bo, start: at(11) }),
  ]);
  const file = await source.staff.get('/v2/call_logs?format=csv');

  expect(await send(source.staff, 'calls', file)).toMatchObject({ created: 0, existing: 3 });
  expect(await send(target.staff, 'calls', file)).toMatchObject({ created: 3 });
  expect(await send(target.staff, 'calls', file)).toMatchObject({ created: 0, existing: 3 });
  const facts = async ({ log }) =>
    (await log())
      .map((call) => [call.start_time, call.customer_name, call.direction, call.result, call.duration].join())
      .sort();
  expect(await facts(target)).toEqual(await facts(source));
});

describe('a file that is written in several batches', () => {
  const many = (dst: string) =>
    Array.from({ length: 2400 }, (_, index) =>
      asteriskRow({ src: outside, dst, channel: `PJSIP/trunk-${index}` }),
    );
  const stored = async ({ partnerId }) =>
    (await database.owner.selectFrom('calls').select('id').where('partner_id', '=', partnerId).execute())
      .length;
  const charted = async ({ transact }) =>
    (await transact((tx) => tx.selectFrom('call_counts').select('inbound').execute())).map(
      ({ inbound }) => inbound,
    );

  /** Sends all but the end of a file, and waits until some of it is stored. */
  async function halfSent(partner) {
    // A call is written once the file's encoding is known, and no further part of the call is to be expected.
    const others = Array.from({ length: 10_000 }, (_, index) =>
      asteriskRow({ dst: 's', channel: `PJSIP/other-${index}`, name: 'x'.repeat(1000) }),
    );
    const [bytes, source] = [csv([...many(partner.numbers[0]), ...others]), new PassThrough()];
    const { identity: userId } = await partner.staff.get('/v2/me');
    const done = importFile('calls', {
      partnerId: partner.partnerId,
      transact: database.as({ partnerId: partner.partnerId, userId }),
      file: new Upload(source, bytes.length, Infinity),
      options: { tz: 'UTC', reference: 'mine' },
      signal: new AbortController().signal,
      offload: services.fileWorkers.for({ partnerId: partner.partnerId }, new AbortController().signal),
      vaults: services,
    });
    source.write(bytes.subarray(0, -100));
    while ((await stored(partner)) < 2000) await setTimeout(20);
    return { done, finish: () => source.end(bytes.subarray(-100)) };
  }

  test('shows its progress and keeps other imports out, but shows no call until the end', async () => {
    const partner = await reseller();
    const { done, finish } = await halfSent(partner);
    expect((await partner.staff.get('/v2/imports?reference=mine')).data).toMatchObject([
      { status: 'checking', percent: 99 },
    ]);
    expect((await send(partner.staff, 'numbers', [['number'], [freshNumber()]])).status).toBe(409);
    expect([await total(partner.staff, 'call_logs'), await charted(partner)]).toEqual([0, []]);

    finish();
    await done;
    expect([await total(partner.staff, 'call_logs'), await charted(partner)]).toEqual([2400, [2400]]);
  });

  test('leaves nothing when its last row is bad, and the corrected file is imported whole', async () => {
    const partner = await reseller();
    const rows = many(partner.numbers[0]);
    expect(await send(partner.staff, inChicago, [...rows, rows[0].slice(0, 9)])).toMatchObject({
      status: 422,
      errors: [{ row: 2401, message: expect.stringContaining('cut off') }],
    });
    expect([await total(partner.staff, 'call_logs'), await charted(partner)]).toEqual([0, []]);
    expect(await send(partner.staff, inChicago, rows)).toMatchObject({ created: 2400, existing: 0 });
    expect([await stored(partner), await charted(partner)]).toEqual([2400, [2400]]);
  });

  test('is swept away when its server has stopped, and cannot finish afterwards', async () => {
    const partner = await reseller();
    const { done, finish } = await halfSent(partner);
    await database.owner.transaction().execute(async (tx) => {
      await sql`alter table imports disable trigger touch`.execute(tx);
      await sql`update imports set updated_at = now() - interval '1 hour' where status = 'checking'`.execute(
        tx,
      );
      await sql`alter table imports enable trigger touch`.execute(tx);
    });
    await runJobs();
    expect(await stored(partner)).toBe(0);

    finish();
    await expect(done).rejects.toThrow('stood still');
    expect(await stored(partner)).toBe(0);
  });
});

test("a caller's name in another encoding than the file's is left out, and not garbled", async () => {
  const { staff, numbers, log } = await reseller();
  const row = (hour: number) =>
    csv([asteriskRow({ src: outside, dst: numbers[0], start: at(hour), name: 'José Muñoz' })]);
  const file = Buffer.concat([row(10), Buffer.from(row(11).toString(), 'latin1')]);
  const { notices } = await send(staff, inChicago, file);
  expect(notices).toContainEqual(expect.stringMatching(/^Row \d: The caller's name is not in/));
  expect((await log()).map(({ from_name }) => from_name).sort()).toEqual(['José Muñoz', null]);
});

test('a call in the future is refused', async () => {
  const { staff, numbers } = await reseller();
  const file = [asteriskRow({ src: outside, dst: numbers[0], start: '2099-11-03 14:05:09' })];
  expect((await send(staff, inChicago, file)).errors).toMatchObject([
    { row: 1, message: expect.stringContaining('in the future') },
  ]);
});
