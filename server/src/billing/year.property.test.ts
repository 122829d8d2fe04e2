// Random years of a small reseller, checked against what a bookkeeper would work out by hand.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { addCustomers } from '../customers/addCustomers';
import { switchToken } from '../switch/testing/phones';
import { seeded } from '../testing/generated/settings';
import { startTestServer } from '../testing/testServer';
import { addDeck } from './rating/testing/rating';
import { advanceRun, billNextCustomers, startRun } from './runs/runs';
import { biller } from './testing/billing';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const [yearStart, closing] = [Date.parse('2025-01-01T00:00:00Z'), Date.parse('2026-03-02T00:00:00Z')];
const [hourMs, centsAMinute, includedMinutes, prices] = [3_600_000, 12, 10, [1999, 3450]];
const iso = (time: number) => new Date(time).toISOString();
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Three customers in zones whose clocks change on different days. Only the first has included minutes, and stays. */
async function openBooks() {
  const reseller = await biller(await server.addPartner(), iso(yearStart));
  const { staff, add, transact } = reseller;
  const rate_deck_id = await addDeck(reseller, `prefix,rate,first_increment,next_increment\n44,0.12,60,60`);
  // So that a run takes more than one transaction.
  const idle = Array.from({ length: 24 }, () => ({
    profile: {
      first_name: 'Idle',
      last_name: 'Customer',
      email: `${randomUUID()}@mail.example`,
      portal_access: false,
    },
  }));
  await transact((tx) => addCustomers(tx, idle));

  const accounts = [];
  for (const [index, timezone] of ['America/Chicago', 'Europe/London', 'Australia/Sydney'].entries()) {
    const { id } = await add.customer({ timezone });
    const terms = {
      charge_model: 'per_unit',
      rate_deck_id,
      included_minutes: index === 0 ? includedMinutes : 0,
    };
    const plans = await Promise.all(prices.map((price) => reseller.plan({ ...terms, price })));
    const starts = Date.parse(
      ['2025-01-01T00:00:00Z', '2025-01-15T09:30:00Z', '2025-01-31T23:00:00Z'][index],
    );
    const subscription = await reseller.subscribeAt(iso(starts), { customer_id: id, plan_id: plans[0].id });
    const { user_id } = await staff.get(
      `/v2/customers/${id}/phone_lines/${(await add.line(id)).id}/sip_credentials`,
    );
    const held = { since: starts, seats: 1, plan: 0 };
    accounts.push({
      id,
      timezone,
      plans,
      starts,
      subscription,
      endpoint: user_id,
      held: [held],
      calls: [],
      ends: Infinity,
    });
  }
  await transact((tx) => sql`update number_assignments set started_at = '2024-01-01'`.execute(tx));
  return { ...reseller, accounts, ledger: { credited: 0, paid: 0 } };
}

function termsOf({ starts, ends }) {
  const anchor = Temporal.Instant.fromEpochMilliseconds(starts).toZonedDateTimeISO('UTC');
  const startOf = (months: number) => anchor.add({ months }).epochMilliseconds;
  return Array.from({ length: 15 }, (_, term) => [startOf(term), startOf(term + 1)]).filter(
    ([start]) => start <= closing && start < ends,
  );
}

function report(
  { endpoint },
  { id: call_id, start },
  seconds: number,
  types = ['started', 'answered', 'ended'],
) {
  const fields = {
    started: { at: iso(start), endpoint, from: '100', to: '+442079460123' },
    answered: { at: iso(start) },
    ended: { at: iso(start + seconds * 1000), cause: 'NORMAL_CLEARING' },
  };
  const events = types.map((type) => ({ id: randomUUID(), call_id, type: `call.${type}`, ...fields[type] }));
  return server.client(switchToken).post('/switch/v1/events', events);
}

async function someInvoice({ staff }, { id }, status: string) {
  return (await staff.get(`/v2/invoices?customer_id=${id}&status=${status}`)).data[0];
}

/** Each returns something if it did anything. `n` is from 0 to 999. */
const deeds = {
  async change(books, account, now, n) {
    if (account.ends < Infinity) return undefined;
    const held = { since: now, seats: n % 7, plan: n % 2 };
    account.held.push(held);
    return books.changeAt(iso(now), account.subscription.id, {
      plan_quantity: held.seats,
      plan_id: account.plans[held.plan].id,
    });
  },
  async cancel(books, account, now, n) {
    if (account.ends < Infinity || account === books.accounts[0] || n % 2) return undefined;
    const atEndOfTerm = n % 4 === 0;
    account.ends = atEndOfTerm ? termsOf(account).find(([, end]) => end >= now)[1] : now;
    return books.cancelAt(iso(now), account.subscription.id, atEndOfTerm);
  },
  async call(_books, account, now, n) {
    // Reported up to six weeks late, and often made within hours of a month's end.
    const past = new Date(now - n * hourMs);
    const start =
      n % 2 ? past.getTime() : Date.UTC(past.getUTCFullYear(), past.getUTCMonth(), 1, (n % 24) - 12);
    if (start < account.starts) return undefined;
    const call = { id: randomUUID(), start, seconds: 1 + n };
    account.calls.push(call);
    return report(account, call, call.seconds).then(() => true);
  },
  async repeatCall(_books, account, _now, n) {
    const call = account.calls[n % account.calls.length];
    return call && report(account, call, call.seconds).then(() => true);
  },
  async run(books, _account, now, n) {
    // Two servers, of which one has a clock that is behind.
    return Promise.all([books.runAt(iso(now)), books.runAt(iso(now - n * 60_000))]);
  },
  async killedRun({ transact }, _account, now, n) {
    const id = await transact((tx) => startRun(tx, { finalize: false }, new Date(now)));
    if (n % 2) await transact((tx) => billNextCustomers(tx, id));
    const killed = transact((tx) =>
      billNextCustomers(tx, id).then(() => Promise.reject(new Error('Killed'))),
    );
    await expect(killed).rejects.toThrow('Killed');
    return Promise.all([advanceRun(transact, id), advanceRun(transact, id)]);
  },
  async finalize({ staff }) {
    const { data } = await staff.get('/v2/invoices?status=draft');
    // Each twice, at once.
    const answers = await Promise.all(
      [...data, ...data].map(({ id }) => staff.send('POST', `/v2/invoices/${id}/finalize`, {})),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(data.length);
    return data[0];
  },
  async discard(books, account) {
    const draft = await someInvoice(books, account, 'draft');
    return draft && books.staff.delete(`/v2/invoices/${draft.id}`).then(() => true);
  },
  async void(books, account) {
    const invoice = await someInvoice(books, account, 'in:open,paid&amount_credited=0');
    return invoice && books.staff.post(`/v2/invoices/${invoice.id}/void`, {});
  },
  async pay(books, account, _now, n) {
    const invoice = await someInvoice(books, account, 'open');
    if (!invoice) return undefined;
    books.ledger.paid += 1 + n * 20;
    return books.staff.post(`/v2/invoices/${invoice.id}/payments`, { amount: 1 + n * 20, method: 'check' });
  },
  async credit(books, account, _now, n) {
    const invoice = await someInvoice(books, account, 'in:open,paid&amount_credited=0&subtotal=gt:1000');
    if (!invoice) return undefined;
    books.ledger.credited += 1 + n;
    return books.staff.post(`/v2/invoices/${invoice.id}/credit_notes`, { amount: 1 + n, reason: 'Goodwill' });
  },
};

/** In cents, unrounded: each term's price, for as long as each quantity and plan was held. */
function worthOfTerms(account) {
  const { held, ends } = account;
  return sum(
    termsOf(account).flatMap(([start, end]) =>
      held.map(({ since, seats, plan }, index) => {
        const time = Math.min(end, ends, held[index + 1]?.since ?? Infinity) - Math.max(start, since);
        return (Math.max(0, time) / (end - start)) * seats * prices[plan];
      }),
    ),
  );
}

function worthOfCalls({ calls, timezone }, included: number) {
  const minutes = {};
  for (const { start, seconds } of calls) {
    const month = new Date(start).toLocaleDateString('sv-SE', { timeZone: timezone }).slice(0, 7);
    minutes[month] = (minutes[month] ?? 0) + Math.ceil(seconds / 60);
  }
  return sum(Object.values(minutes).map((used) => Math.max(0, used - included) * centsAMinute));
}

async function audit(books) {
  const { staff, accounts, ledger } = books;
  // A last charge each, so that lines of no amount have an invoice to go on.
  for (const { id } of accounts)
    await staff.post(`/v2/customers/${id}/charges`, { description: 'Audit', price: 1 });
  await books.runAt(iso(closing));
  await deeds.finalize(books);
  const { data: all } = await staff.get('/v2/invoices?sort=sequence&limit=100');
  expect(all.map(({ sequence }) => sequence)).toEqual(all.map((_, index) => index + 1));

  const standing = all.filter(({ status }) => status !== 'void');
  const owed = [];
  for (const [index, account] of accounts.entries()) {
    const invoices = standing.filter(({ customer_id }) => customer_id === account.id);
    const linesOf = (...kinds: string[]) =>
      invoices.flatMap(({ lines }) => lines).filter(({ kind }) => kinds.includes(kind));
    const totalOf = (...kinds: string[]) => sum(linesOf(...kinds).map(({ amount }) => amount));
    expect(
      linesOf('plan')
        .map(({ period_start }) => period_start)
        .sort(),
    ).toEqual(termsOf(account).map(([start]) => iso(start)));
    expect(Math.abs(totalOf('plan', 'proration') - worthOfTerms(account))).toBeLessThanOrEqual(
      account.held.length,
    );
    expect(totalOf('usage')).toBe(worthOfCalls(account, index === 0 ? includedMinutes : 0));

    const { amount_owed } = await staff.get(`/v2/customers/${account.id}`);
    expect(sum(invoices.map(({ amount_due }) => amount_due))).toBe(Math.max(0, amount_owed));
    owed.push(amount_owed);
  }
  expect(sum(owed)).toBe(sum(standing.map(({ total }) => total)) - ledger.credited - ledger.paid);
}

test('each term and call is billed once, numbers have no gap, and the books balance', async () => {
  const names = [...Object.keys(deeds), 'call', 'call', 'change', 'run', 'finalize'];
  const step = fc.record({
    deed: fc.noBias(fc.constantFrom(...names)),
    who: fc.noBias(fc.nat(2)),
    hours: fc.noBias(fc.integer({ min: 1, max: 200 })),
    n: fc.noBias(fc.nat(999)),
  });
  const done = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 75, maxLength: 75 }), async (steps) => {
      const books = await openBooks();
      let now = Date.parse('2025-02-01T00:00:01Z');
      for (const { deed, who, hours, n } of steps) {
        now += hours * hourMs;
        if (now < closing - 50 * hourMs && (await deeds[deed](books, books.accounts[who], now, n)))
          done.add(deed);
      }
      await audit(books);
    }),
    seeded(4),
  );
  // A deed that never came about would test nothing.
  expect([...done].sort()).toEqual(Object.keys(deeds).sort());
}, 1_800_000);
