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
const catchUp = () => new SummaryKeeper(database.summaries, silentLog).round();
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
  const { fleeting } = summary;
  const filters = fields.includes(fleeting?.otherwise)
    ? [fleeting.value, 'registered', 'offline', `is_not:${fleeting.value}`].map((value) => ({
        [fleeting.field]: value,
      }))
    : [];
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
  };

  test.each(Object.entries(changes))('%s', async (_, change) => {
    const kept = subjects.map(
      (subject) => `array(select kept::text from ${subject}_summary as kept order by 1)`,
    );
    const contents = () => rowsOf(`select md5(concat(${kept}))`);
    const before = await contents();
    await change();
    await catchUp();
    expect(await wrongSummaries(partnerId)).toEqual([]);
    expect(await contents()).not.toEqual(before);
  });
});

test('calls that start and end change no summary, and show in the lists at once', async () => {
  const inCall = async () => (await staff.get('/v2/extensions?state=live_call')).total;
  const before = await inCall();
  const noted = await transact(async (tx) => {
    await rowsOf(
      `
      insert into calls (customer_id, phone_line_id, switch_call_id, side, direction, start_time)
      select customer_id, phone_line_id, id, 'callee', 'local', now() from extensions
       where ${some('extensions', 'phone_line_id is not null and id not in (select extensions.id from extensions join calls using (phone_line_id) where ended_at is null)', 4)}`,
      tx,
    );
    return rowsOf(`select nullif(current_setting('app.noted_in', true), '') as id`, tx);
  });
  expect([noted, await inCall()]).toEqual([[{ id: null }], before + 4]);
  await write(
    `update calls set ended_at = now() where ${some('calls', 'switch_call_id in (select id::text from extensions)', 1)}`,
  );
  expect(await inCall()).toBe(before + 3);
});

test('a phone that renews its registration makes nothing stale', async () => {
  const renewed = await rowsOf(
    `update ports set registered_until = registered_until + '1 hour' where registered_until is not null returning 1`,
  );
  expect(renewed).not.toEqual([]);
  expect(await rowsOf('table stale_facts')).toEqual([]);
});

describe.each(resources)('$name is the same from its summary', (resource) => {
  const { tallied, fields, fleeting } = resource.summary;
  const summarized = [...tallied, ...fields, ...(fleeting ? [fleeting.field] : [])];

  test('in every order, and on later pages', async () => {
    expect((await list(reader, resource, {})).total).toBeGreaterThan(0);
    const sorts = sortsBy(resource, summarized);
    const pages = [2, 3, 500].flatMap((page) => [{ page }, { page, ...sorts.at(-1) }]);
    await expectSameAnswers(resource, [{}, ...sorts, ...pages]);
  });

  const other = [...plainFields(resource.schema).keys()].findLast(
    (name) => !['id', ...summarized].includes(name),
  );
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
    const query = sortsBy(resource, fields).at(-1);
    const { content } = await exportCsv(reader, resource, query);
    const rows = parse(await text(content), { columns: true, bom: true });
    const { total, ids } = await answerOf(reader, resource, { ...query, limit: 1000 });
    expect(rows).toHaveLength(total);
    expect(rows.slice(0, 1000).map(({ id }) => id)).toEqual(ids);
  });

  test('under every filter', async () => {
    const filters = await filtersOn(resource, tallied);
    const others = [...filters.slice(0, 1), ...(await filtersOn(resource, fields.slice(1, 2))).slice(0, 1)];
    const negated = others.flatMap(Object.entries).map(([field, value]) => ({ [field]: `is_not:${value}` }));
    const recent = fields.includes('created_at') ? { created_at: 'after:2026-01-01', page: 2 } : {};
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
    const varied = [{ page: 2 }, { limit: 1 }, { page: 500 }, { sort: `-${fields[1]}` }, filter];
    await expectSameAnswers(resource, [
      ...words.map((q) => ({ q })),
      ...varied.map((rest) => ({ q: 'e', ...rest })),
    ]);
  });
});

test('rows that time alone has changed are refreshed by the keeper', async () => {
  const soon = `now() + interval '2 seconds'`;
  const running = (most: number) =>
    some('subscriptions_summary', `status = 'active' and lapses_at is null`, most);
  await write(`update subscriptions set trial_end = ${soon} where ${running(9)}`);
  await write(`update subscriptions set cancelled_at = ${soon} where ${running(9)}`);
  await write(`
    update subscriptions set monthly_amounts = '{1, 999999}', monthly_steps = array[${soon}] where ${running(3)}`);
  await write(`update phone_numbers set aging_until = ${soon} where status = 'reseller_inventory'`);
  await rowsOf('select pg_sleep(2)');

  expect(await wrongSummaries()).toEqual([
    'customers_summary',
    'phone_numbers_summary',
    'subscriptions_summary',
  ]);
  await catchUp();
  expect(await wrongSummaries()).toEqual([]);
  const [{ sum }] = await write(
    `select sum(monthly_amount) from current_subscriptions where status = 'active'`,
  );
  const { currencies } = await staff.get('/v2/dashboard/revenue');
  expect(currencies.reduce((total, { monthly_revenue }) => total + monthly_revenue, 0)).toBe(sum);
});

test('a bulk write answers before the summaries have all of it, and meanwhile a count equals its list', async () => {
  await write(`
    insert into customers (first_name, last_name, email, portal_access)
    select 'Bulk', n, n || '@bulk.example', false from generate_series(1, 700) as n`);
  const totals = async () => [
    (await staff.get('/v2/customers')).total,
    (await staff.get('/v2/customers/stats')).total_customers,
  ];
  const [{ count: all }] = await write(`select count(*)::int from customers where status <> 'deleted'`);
  expect(await totals()).toEqual([all - 200, all - 200]);

  await fixtures(staff).customer({ first_name: 'Meanwhile' });
  expect((await staff.get('/v2/customers?q=meanwhile')).total).toBe(1);
  await catchUp();
  expect(await totals()).toEqual([all + 1, all + 1]);
});

test("a person's edit that touches hundreds of rows is in the lists when it answers", async () => {
  const { identity: userId } = await staff.get('/v2/me');
  await database.as({ partnerId, userId })((tx) =>
    rowsOf(`update customers set first_name = 'All' where email ~ 'bulk'`, tx),
  );
  expect((await staff.get('/v2/customers?first_name=All')).total).toBe(700);
});

test('an edit that shares its turn with a bulk write is in the lists when it answers', async () => {
  const rename = (name: string, where: string) =>
    write(`update customers set first_name = '${name}' where ${where}`);
  const last = `id = (select id from customers where status <> 'deleted' and email !~ 'bulk' order by id desc limit 1)`;
  await Promise.all([
    rename('Early', some('customers', `email !~ 'bulk'`, 1)),
    rename('Many', `email ~ 'bulk'`),
    rename('Single', last),
  ]);
  expect((await staff.get('/v2/customers?first_name=Single')).total).toBe(1);
  await catchUp();
});

test('a search keeps its later pages while a deleted row is still in the summary', async () => {
  const search = () => staff.get('/v2/customers?q=bulk.example&limit=5');
  const { data, total } = await search();
  await rowsOf(`update customers set status = 'deleted' where id = '${data[0].id}'`);
  expect(await search()).toMatchObject({ data: data.slice(1), total });
  await catchUp();
  expect((await search()).total).toBe(total - 1);
});

test('notes that cannot be worked off hold up no others', async () => {
  await rowsOf(`insert into stale_facts values ('3', '${partnerId}', 'nowhere', 'id', '${partnerId}')`);
  await rowsOf(`update customers set first_name = 'Later' where ${some('customers')}`);
  await expect(catchUp()).rejects.toThrow('nowhere_refresh');
  expect(await wrongSummaries()).toEqual([]);
  await rowsOf('delete from stale_facts');
});

// The embedded database has one connection.
(process.env.TEST_DATABASE_URL ? test : test.skip)('a write commits while a refresh is held up', async () => {
  const { id } = await first('customers');
  const refresh = await database.owner.startTransaction().execute();
  await rowsOf(`select pg_advisory_xact_lock(hashtext('summaries'), hashtext('${partnerId}'))`, refresh);
  const writing = write(`update customers set first_name = 'Unhindered' where id = '${id}'`);
  while ((await staff.get(`/v2/customers/${id}`)).first_name !== 'Unhindered');
  await refresh.rollback().execute();
  await writing;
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
      write(
        `update subscriptions set cancelled_at = now() - interval '1 second' where customer_id = '${customer_id}'`,
      ),
    ]),
  );
  expect(await wrongSummaries()).toEqual([]);
});

describe('tenancy', () => {
  const sources = new Set(
    resources.flatMap(({ summary: { of }, searchable }) => [
      `${of}_summary`,
      `${of}_tally`,
      ...(searchable ? [`search_summary(null::${of}_summary, '{""}')`] : []),
    ]),
  );
  const shownTo = async (scope) => {
    const shown = [...sources].map(
      (source) => `select $$${source}$$ as source from ${source} where partner_id = '${partnerId}'`,
    );
    return new Set((await rowsOf(shown.join(' union '), database.reader(scope))).map(({ source }) => source));
  };

  test("only a partner's own staff are shown its summaries", async () => {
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
  const copy = await createEmptyDatabase();
  try {
    await load(copy.database, dump(database));
    expect(await wrongSummaries(undefined, copy.database.owner)).toEqual([]);
    await copy.database.as({ partnerId })((tx) =>
      rowsOf(`update customers set last_name = 'Restored' where ${some('customers')}`, tx),
    );
    expect(await wrongSummaries(undefined, copy.database.owner)).toEqual([]);
  } finally {
    await copy.discard();
  }
});
