import fc from 'fast-check';
import { sql } from 'kysely';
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
