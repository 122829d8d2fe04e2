// A reader answers from the summaries, and a transaction from the tables themselves. They must never disagree.
import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { demoPartnerIds } from '../../demo/accounts';
import { dump } from '../../operations/backup/dump';
import { unpack } from '../../operations/backup/format';
import { load } from '../../operations/backup/load';
import { createEmptyDatabase, silentLog } from '../../testing/database';
import { backupFixture, demoEnv, restoreDemo, signInToDemo } from '../../testing/demoBackup';
import { fixtures } from '../../testing/fixtures';
import { summaryCheck } from '../../testing/generated/summaries';
import { startTestServer } from '../../testing/testServer';
import { exportCsv } from './exportCsv';
import { plainFields } from './fields';
import { count, list } from './read';
import { resourceNamed, resourceSchemas, type Resource } from './resource';
import { Summarized } from './summary';
import { SummaryKeeper } from './SummaryKeeper';

const server = await startTestServer({ open: restoreDemo, env: demoEnv });
const { database } = server;
const staff = await signInToDemo(server, 'partner');
const partnerId = demoPartnerIds.reseller;
const [reader, transact] = [database.reader({ partnerId }), database.as({ partnerId })];
const wrongSummaries = await summaryCheck(database.owner);

const resources = Object.keys(resourceSchemas())
  .map(resourceNamed)
  .filter(({ summary }) => summary);
const subjects = [...new Set(resources.map(({ summary }) => summary.of))];
const rowsOf = async (statement: string, db = database.owner) => (await sql.raw(statement).execute(db)).rows;
const write = (statement: string) => transact((tx) => rowsOf(statement, tx));
const first = async (path: string) => (await staff.get(`/v2/${path}`)).data[0];
const some = (table: string, where = 'true', most = 5) =>
  `id in (select id from ${table} where ${where} order by id limit ${most})`;

async function answerOf(db, resource: Resource, query: object) {
  const { data, total } = await list(db, resource, { limit: 7, ...query });
  return { of: resource.name, query, total, ids: data.map(({ id }) => id) };
}

async function expectSameAnswers(resource: Resource, queries: object[]) {
  await Promise.all(
    queries.map(async (query) => {
      expect(Summarized.find(reader, resource, query)).toBeDefined();
      expect(await answerOf(reader, resource, query)).toEqual(
        await transact((tx) => answerOf(tx, resource, query)),
      );
    }),
  );
}

/** One for each value that a tallied field has, or had when it was last counted. */
async function filtersOn({ summary, schema }: Resource, fields: string[]) {
  const filters = [];
  for (const field of fields.filter((name) => name in schema.properties)) {
    const values = await rowsOf(
      `select distinct ${field}::text as value from ${summary.of}_summary order by 1 limit 5`,
    );
    filters.push(...values.map(({ value }) => ({ [field]: value ?? 'not_present' })));
  }
  return filters;
}

const sortsBy = ({ schema }: Resource, fields: string[]) =>
  fields
    .filter((name) => name in schema.properties)
    .flatMap((name) => [{ sort: name }, { sort: `-${name}` }]);

test('the migrations fill the summaries from the data that was there', async () => {
  const { header } = await unpack(backupFixture('demo-format-1'));
  expect(header.migrations.map(({ name }) => name)).not.toContain('0081_summaries.sql');
  expect(await wrongSummaries()).toEqual([]);
});

describe('the summaries follow', () => {
  const business = async () => `/v2/customers/${(await first('ring_groups')).customer_id}`;
  const onAnExtension = 'phone_line_id in (select phone_line_id from extensions)';
  const changes = {
    'a renamed customer': async () =>
      staff.put(await business(), { business_name: 'Ångström 100% Under_score' }),
    'a renamed plan': async () =>
      staff.put(`/v2/plans/${(await first('subscriptions')).plan_id}`, { name: 'Élan' }),
    'a cancelled subscription': async () =>
      staff.post(`/v2/subscriptions/${(await first('subscriptions?status=active')).id}/cancel`, {}),
    'a deleted customer': async () =>
      staff.delete(`/v2/customers/${(await first('phone_lines?customer_type=personal')).customer_id}`),
    'a deleted device': async () =>
      staff.delete(`/v2/devices/${(await first('devices?status=unassigned')).id}`),
    'a released number': async () =>
      staff.delete(`/v2/phone_numbers/${(await first('phone_numbers?status=reseller_inventory')).id}`),
    'a deleted line that had an extension': async () => {
      const { customer_id, phone_line_id } = await first('extensions?phone_line_id=present&sort=-extension');
      await staff.delete(`/v2/customers/${customer_id}/phone_lines/${phone_line_id}`);
    },
    'a deleted ring group': async () => {
      const { customer_id, id } = await first('ring_groups?sort=-extension');
      await staff.delete(`/v2/customers/${customer_id}/ring_groups/${id}`);
    },
    'a renamed extension': () =>
      write(`update extensions set display_name = 'Zoë ' || extension where extension ~ '[02468]$'`),
    'a disabled ring group': () =>
      write(`update ring_groups set enabled = false where ${some('ring_groups', 'true', 1)}`),
    'ports that register': () =>
      write(`update ports set registered_until = now() + interval '1 hour' where phone_line_id is not null`),
    'ports that sign off': () =>
      write(
        `update ports set registered_until = null where ${some('ports', onAnExtension, 2)} or ${some('ports', 'true', 60)}`,
      ),
    'a softphone that registers': () =>
      write(`
        insert into line_accounts (id, customer_id, sip_username, sip_password, registered_until)
        select id, customer_id, id, '', now() + interval '1 hour' from phone_lines
         where ${some('phone_lines_summary', 'not is_registered', 3)} on conflict (id) do update set registered_until = excluded.registered_until`),
    'calls that start': () =>
      write(`
        insert into calls (customer_id, phone_line_id, switch_call_id, side, direction, start_time)
        select customer_id, phone_line_id, id, 'callee', 'local', now() from extensions
         where ${some('extensions', 'phone_line_id is not null', 3)}`),
    'a call that ends': () =>
      write(`update calls set ended_at = now() where ${some('calls', 'ended_at is null', 1)}`),
    'callers who join a bridge': async () => {
      await write(
        `insert into bridge_calls (bridge_id, call_id, caller) select id, id, '100' from conference_bridges`,
      );
      await write('update bridge_calls set has_joined = true');
    },
    'a caller who leaves': () =>
      write('delete from bridge_calls where call_id = (select min(call_id) from bridge_calls)'),
  };

  test.each(Object.entries(changes))('%s', async (_, change) => {
    const kept = subjects
      .filter((subject) => subject !== 'audit_log')
      .map((subject) => `array(select kept::text from ${subject}_summary as kept order by 1)`);
    const contents = () => rowsOf(`select md5(concat(${kept}))`);
    const before = await contents();
    await change();
    expect(await wrongSummaries(partnerId)).toEqual([]);
    expect(await contents()).not.toEqual(before);
  });
});

describe.each(resources)('$name is the same from its summary', (resource) => {
  const { tallied, fields } = resource.summary;

  test('in every order, and on later pages', async () => {
    expect((await list(reader, resource, {})).total).toBeGreaterThan(0);
    const sorts = sortsBy(resource, ['created_at', ...tallied, ...fields]);
    const pages = [2, 3, 500].flatMap((page) => [{ page }, { page, ...sorts.at(-1) }]);
    await expectSameAnswers(resource, [{}, ...sorts, ...pages]);
  });

  const summarized = ['id', 'created_at', ...tallied, ...fields];
  const other = [...plainFields(resource.schema).keys()].findLast((name) => !summarized.includes(name));
  if (other) {
    test('in an order that only its table has', async () => {
      await expectSameAnswers(resource, [{ sort: other }, { sort: `-${other}`, page: 2 }]);
    });

    test('under a filter that only its table has', async () => {
      for (const query of [{ [other]: 'present' }, { [other]: 'not_present' }]) {
        expect(Summarized.find(reader, resource, query)).toBeUndefined();
        expect(await answerOf(reader, resource, query)).toEqual(
          await transact((tx) => answerOf(tx, resource, query)),
        );
      }
    });
  }

  test('as from its export', async () => {
    const query = sortsBy(resource, ['created_at', ...fields]).at(-1);
    const { content } = await exportCsv(reader, resource, query);
    const rows = parse(await text(content), { columns: true, bom: true });
    const { total, ids } = await answerOf(reader, resource, { ...query, limit: 1000 });
    expect(rows).toHaveLength(total);
    expect(rows.slice(0, 1000).map(({ id }) => id)).toEqual(ids);
  });

  test('under every filter', async () => {
    const filters = await filtersOn(resource, tallied);
    const others = [...filters.slice(0, 1), ...(await filtersOn(resource, fields.slice(0, 1))).slice(0, 1)];
    const negated = others.flatMap(Object.entries).map(([field, value]) => ({ [field]: `is_not:${value}` }));
    const recent = { created_at: 'after:2026-01-01', page: 2 };
    await expectSameAnswers(resource, [
      ...filters,
      ...others,
      ...negated,
      Object.assign({}, ...others),
      recent,
    ]);

    const totals = { all: {}, ...filters };
    expect(await count(reader, resource, totals)).toEqual(
      await transact((tx) => count(tx, resource, totals)),
    );
  });

  if (!resource.searchable) return;
  test('for every search', async () => {
    const words = [
      'e',
      '1',
      'an',
      '555',
      'ÅNGSTRÖM',
      'score angs',
      '100%',
      'under_s',
      'a%e',
      '%',
      '_',
      "o'b\\",
      'qqqq',
    ];
    const [filter] = await filtersOn(resource, tallied.slice(-1));
    const varied = [{ page: 2 }, { limit: 1 }, { page: 500 }, { sort: `-${fields[0]}` }, filter];
    await expectSameAnswers(resource, [
      ...words.map((q) => ({ q })),
      ...varied.map((rest) => ({ q: 'e', ...rest })),
    ]);
  });
});

test('rows that time alone has changed are right before they are refreshed, and after', async () => {
  // A commit refreshes as of its transaction's start, so these are stored as still to come.
  const soon = `now() + interval '2 milliseconds'`;
  const running = (most: number) =>
    some('subscriptions_summary', `status = 'active' and lapses_at is null`, most);
  await write(
    `update ports set registered_until = ${soon} where registered_until > now() and port_number = 1`,
  );
  await write(`update subscriptions set trial_end = ${soon} where ${running(9)}`);
  await write(`update subscriptions set cancelled_at = ${soon} where ${running(9)}`);
  await write(`
    update subscriptions set monthly_amounts = '{1, 999999}', monthly_steps = array[${soon}] where ${running(3)}`);
  await write(`update phone_numbers set aging_until = ${soon} where status = 'reseller_inventory'`);
  await rowsOf('select pg_sleep(0.01)');

  const lapsing = resources.filter(({ summary }) => summary.lapsing);
  const lapsed = ({ summary }) => rowsOf(`select id from ${summary.of}_summary where lapses_at <= now()`);
  async function expectAllRight() {
    for (const resource of lapsing) {
      const fields = resource.summary.lapsing;
      const queries = [{}, ...sortsBy(resource, fields), ...(await filtersOn(resource, fields))];
      await expectSameAnswers(resource, [
        ...queries,
        { ...queries.at(-1), q: 'e' },
        { ...queries[1], page: 2 },
      ]);
    }
    const [{ sum }] = await write(
      `select sum(monthly_amount) from current_subscriptions where status = 'active'`,
    );
    const { currencies } = await staff.get('/v2/dashboard/revenue');
    expect(currencies.reduce((total, { monthly_revenue }) => total + monthly_revenue, 0)).toBe(sum);
  }

  for (const resource of lapsing) expect(await lapsed(resource)).not.toEqual([]);
  await expectAllRight();
  await new SummaryKeeper(database.as(null), silentLog).catchUp();
  for (const resource of lapsing) expect(await lapsed(resource)).toEqual([]);
  await expectAllRight();
  expect(await wrongSummaries()).toEqual([]);
});

test('a write shows in the very next read', async () => {
  const page = () => staff.get('/v2/customers?sort=first_name&status=enabled');
  const { total } = await page();
  const { id } = await fixtures(staff).customer({ first_name: 'Aaaa' });
  const after = await page();
  expect([after.total, after.data[0].id]).toEqual([total + 1, id]);
});

test('a rollback leaves no trace, nor does one to a savepoint', async () => {
  const suspend = `update customers set status = 'suspended' where status = 'enabled'`;
  const before = await staff.get('/v2/customers/stats');
  await expect(transact((tx) => rowsOf(`${suspend}; select 1 / 0`, tx))).rejects.toThrow('division by zero');
  await write(
    `savepoint early; ${suspend}; rollback to early; update customers set first_name = 'Kept' where ${some('customers')}`,
  );
  expect(await staff.get('/v2/customers/stats')).toEqual(before);
  expect([await wrongSummaries(), await rowsOf('table stale_facts')]).toEqual([[], []]);
});

test('commits at once, from different tables to the same rows, leave the summaries exact', async () => {
  const lines = await write(
    `select id, customer_id from phone_lines where ${some('phone_lines_summary', 'true', 12)}`,
  );
  await Promise.all(
    lines.flatMap(({ id, customer_id }) => [
      write(`update customers set last_name = '${randomUUID()}' where id = '${customer_id}'`),
      write(`update ports set registered_until = now() + interval '2 hours' where phone_line_id = '${id}'`),
      write(`update phone_lines set status = 'disabled' where id = '${id}'`),
      write(`update subscriptions set cancelled_at = now() where customer_id = '${customer_id}'`),
    ]),
  );
  expect(await wrongSummaries()).toEqual([]);
});

describe('tenancy', () => {
  const sources = new Set(
    resources.flatMap(({ summary: { of, lapsing }, searchable }) => [
      `${of}_summary`,
      `${of}_tally`,
      ...(searchable ? [`search_summary(null::${of}_summary, '{""}')`] : []),
      ...(lapsing ? [`${of}_correction`, `${of}_lapsed()`] : []),
    ]),
  );
  const shownTo = async (scope) => {
    const shown = [...sources].map(
      (source) => `select $$${source}$$ as source from ${source} where partner_id = '${partnerId}'`,
    );
    return new Set((await rowsOf(shown.join(' union '), database.reader(scope))).map(({ source }) => source));
  };

  test("only a partner's own staff are shown its summaries", async () => {
    for (const subject of new Set(resources.flatMap(({ summary }) => (summary.lapsing ? summary.of : []))))
      await rowsOf(
        `update ${subject}_summary set lapses_at = now() - interval '1 second' where ${some(`${subject}_summary`, `partner_id = '${partnerId}'`)}`,
      );
    const customerId = (await first('ring_groups')).customer_id;

    expect(await shownTo({ partnerId })).toEqual(sources);
    for (const scope of [{ partnerId, customerId }, { partnerId: demoPartnerIds.rival }, null])
      expect(await shownTo(scope)).toEqual(new Set());
  });

  test('a first page that one partner has asked for gives the next partner, and an end user, their own', async () => {
    const customers = resourceNamed('Customer');
    const customerId = (await first('customers')).id;
    for (const scope of [{ partnerId }, { partnerId: demoPartnerIds.rival }, { partnerId, customerId }]) {
      const page = (db) => list(db, customers, { sort: 'email', limit: 1 });
      expect(await page(database.reader(scope))).toEqual(await database.as(scope)(page));
    }
  });

  test.each(subjects)('the application cannot write the summary of %s', async (subject) => {
    for (const table of [`${subject}_summary`, `${subject}_tally`]) {
      expect(await write(`delete from ${table} returning 1`)).toEqual([]);
      expect(await write(`update ${table} set partner_id = partner_id returning 1`)).toEqual([]);
      await expect(write(`insert into ${table} table ${table}`)).rejects.toThrow('row-level security');
    }
    await expect(write(`call rebuild_summary('${subject}')`)).rejects.toThrow('permission denied');
  });
});

test('a restored backup has the summaries, and goes on keeping them', async () => {
  await new SummaryKeeper(database.as(null), silentLog).catchUp();
  const copy = await createEmptyDatabase();
  try {
    await load(copy.database, dump(database));
    expect(await wrongSummaries(undefined, copy.database.owner)).toEqual([]);
    await copy.database.as({ partnerId })((tx) => rowsOf(`update customers set last_name = 'Restored'`, tx));
    expect(await wrongSummaries(undefined, copy.database.owner)).toEqual([]);
  } finally {
    await copy.discard();
  }
});
