import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { sql } from 'kysely';
import { SummaryKeeper } from './core/list/SummaryKeeper';
import { silentLog } from './testing/database';
import { brokenInvariants } from './testing/generated/invariants';
import { operations, pick, readWorld } from './testing/generated/operations';
import { seeded } from './testing/generated/settings';
import { summaryCheck } from './testing/generated/summaries';
import { startTestServer } from './testing/testServer';

const server = await startTestServer();
const wrongSummaries = await summaryCheck(server.database.owner);

const operation = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.keys(operations))),
  // Few choices, so that operations meet on the same things.
  choices: fc.array(fc.nat(5), { minLength: 7, maxLength: 7 }),
});
const atOnce = fc.array(operation, { minLength: 1, maxLength: 4 });

async function smallBusiness() {
  const partner = await server.addPartner();
  const { add } = partner;
  for (let count = 0; count < 2; count++) {
    const customer = await add.customer();
    const address = await add.address(customer.id);
    await add.address(customer.id);
    const ports = [(await add.device()).ports[0].id];
    await add.line(customer.id, {
      ports,
      e911address_id: address.id,
      primary_number_id: (await add.number('')).id,
    });
    await add.number('');
    await add.device();
  }
  return partner;
}

test('no sequence of operations, some at once, breaks an invariant', async () => {
  const succeeded = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(atOnce, { minLength: 12, maxLength: 12 }), async (steps) => {
      const partner = await smallBusiness();
      for (const step of steps) {
        const world = await readWorld(partner);
        const calls = await Promise.all(
          step.map(({ name, choices }) => operations[name](pick(world, choices), partner)),
        );
        const answers = await Promise.all(calls.map((call) => partner.staff.send(...call)));

        expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
        const broken = [
          ...(await brokenInvariants(partner.transact)),
          ...(await wrongSummaries(partner.partnerId)),
        ];
        expect({ step, broken }).toEqual({ step, broken: [] });
        step.forEach(({ name }, index) => answers[index].status < 300 && succeeded.add(name));
      }
    }),
    seeded(25),
  );
  // An operation that is always refused would test nothing.
  expect([...succeeded].sort()).toEqual(Object.keys(operations).sort());
}, 1_800_000);

test('the summaries converge, although servers die after their commits and connections are killed', async () => {
  const { owner, summaries } = server.database;
  const keeper = new SummaryKeeper(summaries, silentLog);
  const faults = {
    none: () => undefined,
    'the server dies after its commits': () =>
      jest.spyOn(summaries, 'prepare').mockResolvedValue(async () => undefined),
    // The embedded database has only one connection, whose end is a restart.
    'connections are killed': async (afterMs: number) => {
      await sleep(afterMs);
      // It waits for each to end, or one might be lent to the checks that follow, and end under them.
      await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
                 where datname = current_database() and usename = session_user and state <> 'idle'
                   and pid <> pg_backend_pid()`.execute(owner);
    },
  };
  const step = fc.record({
    together: atOnce,
    fault: fc.noBias(fc.constantFrom(...Object.keys(faults))),
    afterMs: fc.noBias(fc.nat(30)),
    keepers: fc.nat(2),
  });
  let timesBehind = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 10 }), async (steps) => {
      const partner = await smallBusiness();
      for (const { together, fault, afterMs, keepers } of steps) {
        const world = await readWorld(partner);
        const calls = await Promise.all(
          together.map(({ name, choices }) => operations[name](pick(world, choices), partner)),
        );
        await Promise.allSettled([
          faults[fault](afterMs),
          ...calls.map((call) => partner.staff.send(...call)),
          ...Array.from({ length: keepers }, () => sleep(afterMs / 2).then(() => keeper.round())),
        ]);
        jest.restoreAllMocks();
        if ((await wrongSummaries(partner.partnerId)).length > 0) timesBehind += 1;
      }
      await keeper.round();
      expect(await wrongSummaries(partner.partnerId)).toEqual([]);
    }),
    seeded(12),
  );
  // Faults that never left anything stale would test nothing.
  expect(timesBehind).toBeGreaterThan(0);
}, 1_800_000);

test('the check notices a customer who was only half deleted', async () => {
  const { transact } = await smallBusiness();
  await transact((tx) => tx.updateTable('customers').set({ status: 'deleted' }).execute());
  expect(await brokenInvariants(transact)).toEqual(['a deleted customer holds nothing']);
});

test.each([
  [`alter table devices disable trigger user; update devices set comment = 'unseen'`, ['devices_summary']],
  ['delete from phone_lines_summary', ['phone_lines_summary', 'phone_lines_tally']],
  ['update customers_tally set count = count + 1', ['customers_tally']],
])('the check of summaries notices "%s"', async (damage, wrong) => {
  const { partnerId } = await smallBusiness();
  const tx = await server.database.owner.startTransaction().execute();
  try {
    await sql.raw(damage).execute(tx);
    expect(await wrongSummaries(partnerId, tx)).toEqual(wrong);
  } finally {
    await tx.rollback().execute();
  }
});
