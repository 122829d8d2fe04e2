import { sql } from 'kysely';
import { createUser } from '../../identity/users';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { partnerId, transact, staff, add } = await server.addPartner();
const userId = await transact((tx) =>
  createUser(tx, { email: 'csv@acme.example', first_name: 'C', last_name: 'V' }),
);
const token = await server.services.sessions.open({ partnerId, userId, customerId: null }, false);

// More than two batches, with many ties and many missing values.
await transact((tx) =>
  sql`insert into customers (first_name, last_name, email, phone, portal_access)
      select 'Bulk', 'Row ' || n % 7, 'row' || n || '@mail.example', nullif(n % 3, 0)::text, false
        from generate_series(1, 2300) as n`.execute(tx),
);
await server.database.summaries.catchUp();

async function exported(query: string) {
  const url = `/v2/customers?format=csv&${query}`;
  const response = await server.app.inject({ url, headers: { authorization: `Bearer ${token}` } });
  const [header, ...lines] = response.body.trimEnd().split('\r\n');
  return { response, header, lines };
}

test.each(['-created_at', 'phone', '-phone,last_name', 'portal_access'])(
  'sorted by %s, it holds every row once, in the order of the list',
  async (sort) => {
    const query = `first_name=Bulk&sort=${sort}`;
    const pages = await Promise.all(
      [1, 2, 3].map((page) => staff.get(`/v2/customers?${query}&limit=1000&page=${page}`)),
    );
    const { lines } = await exported(`${query}&limit=20`);
    expect(lines).toHaveLength(2300);
    expect(lines.map((line) => line.split(',')[0])).toEqual(
      pages.flatMap(({ data }) => data.map(({ id }) => id)),
    );
  },
);

test('text stays text in a spreadsheet', async () => {
  const { id } = await add.customer({ first_name: '=1+1', last_name: 'Núñez, "Jr"' });
  const { response, header, lines } = await exported(`id=in:${id}`);
  expect(response.headers['content-disposition']).toBe('attachment; filename="customer-export.csv"');
  expect(header).toMatch(/^\uFEFFid,created_at,/);
  expect(lines).toEqual([expect.stringContaining(`,'=1+1,"Núñez, ""Jr""",`)]);
});

test('no match gives the header alone, and a bad query a refusal', async () => {
  expect(await exported('first_name=Nobody')).toMatchObject({
    header: expect.stringContaining('email'),
    lines: [],
  });
  expect((await exported('sort=shoe_size')).response.statusCode).toBe(422);
});

test.each([
  ['', '2026-03-01T03:30:00.250Z'],
  ['&tz=UTC', '2026-03-01T03:30:00.250+00:00'],
  ['&tz=America/Chicago', '2026-02-28T21:30:00.250-06:00'],
  ['&tz=Asia/Kolkata', '2026-03-01T09:00:00.250+05:30'],
])('with "%s" a time is written as %s', async (zone, time) => {
  const { id } = await add.customer();
  await sql`update customers set created_at = '2026-03-01T03:30:00.250Z' where id = ${id}`.execute(
    server.database.owner,
  );
  expect((await exported(`id=${id}${zone}`)).lines[0].split(',')[1]).toBe(time);
});
