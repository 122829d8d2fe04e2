import { maxAttempts } from '../../core/jobs/attempts';
import { refusal, type Interference } from '../../numbers/carrier/telnyx/testing/Account';
import { startTelnyxServer } from '../../numbers/carrier/telnyx/testing/telnyxServer';
import { portIn } from './testing/portIn';

const server = await startTelnyxServer();

const opening = 'POST /porting_orders';
const loseAnswer: Interference = (carryOut) => (carryOut(), 'drop');

describe('a lost answer', () => {
  test('to the opening or to the confirmation makes no second order', async () => {
    const { account, desk, file, settle } = await portIn(server);
    account.interfere(opening, loseAnswer);
    expect((await file()).filing_status).toBe('sending');
    const confirming = `POST /porting_orders/${desk.orders[0].id}/actions/confirm`;
    account.interfere(confirming, loseAnswer);
    expect((await settle()).filing_status).toBe('sending');
    expect((await settle()).filing_status).toBe('filed');
    expect([account.requestsTo(opening).length, account.requestsTo(confirming).length]).toEqual([1, 1]);
  });

  test('to a request that never arrived is followed by another only after five minutes', async () => {
    const { account, desk, transact, file, settle } = await portIn(server);
    account.interfere(opening, () => refusal(503, '10007', 'Unavailable.'));
    await file();
    await settle();
    expect(account.requestsTo(opening)).toHaveLength(1);

    const filing_sent_at = new Date(Date.now() - 301_000);
    await transact((tx) => tx.updateTable('port_orders').set({ filing_sent_at }).execute());
    expect((await settle()).filing_status).toBe('filed');
    expect(desk.orders).toHaveLength(1);
  });

  test('does not hide the drafts from a cancellation', async () => {
    const { account, desk, file, cancel, settle, orders } = await portIn(server, {
      numbers: ['4065550151', '2085550151'],
    });
    account.interfere(opening, loseAnswer);
    await file();
    await cancel();
    await settle();
    expect(desk.orders).toEqual([]);
    expect(await orders()).toMatchObject([{ status: 'cancelled' }, { status: 'cancelled' }]);
  });

  test('for 15 hours is given up, and can be run again', async () => {
    const { staff, account, desk, file, settle } = await portIn(server);
    account.interfere(opening, loseAnswer);
    await file();
    account.isRevoked = true;
    for (let attempt = 2; attempt < 10; attempt++) await server.runJobs();
    expect(await settle()).toMatchObject({
      filing_status: null,
      filing_error: 'The carrier could not be reached.',
    });

    account.isRevoked = false;
    const [failed] = (await staff.get('/v2/failed_jobs')).data;
    await staff.post(`/v2/failed_jobs/${failed.id}/retry`);
    expect((await settle()).filing_status).toBe('filed');
    expect(desk.orders).toHaveLength(1);
  });
});

describe('a request that Telnyx splits', () => {
  test('becomes an order for each part, with its own documents and outcome', async () => {
    const many = Array.from({ length: 60 }, (_, index) => `1406555${2000 + index}`);
    const { desk, file, settle, orders, numbers, storedFiles } = await portIn(server, {
      numbers: ['12085550152', ...many],
    });
    await file();
    await settle();
    expect(desk.orders).toMatchObject(
      Array(2).fill({ status: { value: 'in-process' }, end_user: { admin: { pin_passcode: 'pin-4821' } } }),
    );

    desk.decide(desk.orders[0], 'ported');
    desk.decide(desk.orders[1], 'exception', { reasons: { OTHER: 'The account is frozen' } });
    await server.runSchedules();
    expect(await orders()).toMatchObject([
      { numbers: ['12085550152'], status: 'completed' },
      { numbers: many, status: 'rejected', has_bill: true, has_pin: true },
    ]);
    expect((await numbers()).slice(0, 2)).toMatchObject([{ status: 'enabled' }, { status: 'pending' }]);
    expect(await storedFiles()).toHaveLength(2);
  });

  test('later on, or leaves a number out of, brings in only the numbers that were ported', async () => {
    const { desk, file, refresh, orders, numbers } = await portIn(server, {
      numbers: ['4065550153', '4065550154', '4065550156'],
    });
    await file();
    desk.split(desk.orders[0], ['+14065550154']);
    desk.orders[0].numbers.pop();
    desk.decide(desk.orders[0], 'ported');
    await refresh();
    expect(await orders()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ numbers: ['14065550153'], status: 'completed' }),
        expect.objectContaining({ numbers: ['14065550154'], is_open: true, filing_status: 'filed' }),
        expect.objectContaining({ numbers: ['14065550156'], is_open: true, filing_status: null }),
      ]),
    );
    expect((await numbers()).map(({ status }) => status)).toEqual(['enabled', 'pending', 'pending']);
  });
});

test('an order that cannot be followed holds up no other, and ends among the failed jobs', async () => {
  const { staff, account, desk, file } = await portIn(server, { numbers: ['4065550151', '2085550151'] });
  await file();
  await server.runJobs();
  const reading = (order) => `GET /porting_orders/${order.id}`;
  const [broken, sound] = desk.orders;
  account.interfere(reading(broken), ...Array(99).fill(() => ({ body: { data: 'nonsense' } })));
  const before = account.requestsTo(reading(sound)).length;
  await server.runSchedules();
  for (let attempt = 0; attempt < maxAttempts; attempt++) await server.runJobs();

  expect(account.requestsTo(reading(sound)).length).toBeGreaterThan(before);
  expect((await staff.get('/v2/failed_jobs')).data).toMatchObject([
    {
      topic: 'port_order',
      subject: expect.stringContaining('555-0151'),
      reason: expect.stringContaining('cannot be read'),
    },
  ]);
});
