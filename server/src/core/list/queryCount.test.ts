// A list that queries once for each row is quick in every other test, and slow only for a real partner.
import { sql } from 'kysely';
import type { Client } from '../../testing/client';
import { demoEnv, restoreDemo, signInToDemo } from '../../testing/demoBackup';
import { startTestServer } from '../../testing/testServer';
import { Database } from '../database/Database';
import type { Pool } from '../database/Pool';

let statements = 0;

function counting(pool: Pool): Pool {
  return {
    async connect() {
      const client = await pool.connect();
      const query = (text, values) => {
        statements++;
        return client.query(text, values);
      };
      return { query, release: () => client.release() };
    },
    connectForUpkeep: () => pool.connectForUpkeep(),
    batch(batched) {
      statements += batched.length;
      return pool.batch(batched);
    },
    end: () => pool.end(),
  };
}

const server = await startTestServer({
  env: demoEnv,
  async open() {
    const { database, discard } = await restoreDemo();
    return { database: new Database(counting(database['pool'])), discard };
  },
  async extend(app, { database }) {
    const ways = { reader: (work) => work(database.reader(null)), transaction: database.as(null) };
    app.get('/wasteful/:way', async ({ params, query }) => {
      const data = Array.from({ length: query.limit });
      await ways[params.way]((db) => Promise.all(data.map(() => sql`select 1`.execute(db))));
      return { data, total: 3 };
    });
  },
});
const [staff, endUser] = [await signInToDemo(server, 'partner'), await signInToDemo(server, 'customer')];

async function read({ token }: Client, url: string, limit: number) {
  const before = statements;
  const answer = await server.app.inject({
    url: `${url}limit=${limit}`,
    headers: { authorization: `Bearer ${token}` },
  });
  expect(answer.statusCode).toBeLessThan(500);
  return {
    rows: answer.json().data?.length ?? 0,
    total: answer.json().total ?? 0,
    statements: statements - before,
  };
}

/** How many more statements a larger page takes, if there is one. Both are full, since a last page needs no count. */
async function growthOf(client: Client, url: string): Promise<number | undefined> {
  const { total } = await read(client, url, 1);
  if (total < 2) return undefined;
  const small = await read(client, url, Math.min(total - 1, 2));
  const large = await read(client, url, Math.min(total, 25));
  expect(large.rows).toBeGreaterThan(small.rows);
  return large.statements - small.statements;
}

const { paths } = (await server.app.inject('/openapi.json')).json();
const lists = Object.entries(paths).flatMap(([path, { get }]) => {
  const parameter = (wanted: string) => get?.parameters?.find(({ name }) => name === wanted);
  const embeds = parameter('embed')?.schema.items.enum;
  return parameter('page') && parameter('limit') ? `${path}?${embeds ? `embed=${embeds}&` : ''}` : [];
});

/** Values for the parameters of a path: the demo's end user's, and those of its largest business. */
const { rows: parents } = await sql<Record<string, string>>`
  select lines.customer_id, lines.id as line_id, device_id, numbers.id as number_id,
         (select id from conference_bridges where customer_id = lines.customer_id limit 1) as bridge_id
    from phone_lines as lines
    join phone_numbers as numbers on numbers.phone_line_id = lines.id
    join ports on ports.phone_line_id = lines.id
   where lines.customer_id in (
     (select customer_id from users where email = 'customer@demo.example'),
     (select customer_id from extensions group by 1 order by count(*) desc, 1 limit 1))
   order by lines.id`.execute(server.database.owner);

async function growthOfAny(client: Client, template: string): Promise<number | undefined> {
  for (const url of new Set(parents.map((ids) => template.replace(/\{(\w+)\}/g, (_, name) => ids[name])))) {
    const growth = await growthOf(client, url);
    if (growth !== undefined) return growth;
  }
  return undefined;
}

test('no list takes more statements for a larger page', async () => {
  const [growing, unmeasured] = [[], []];
  for (const url of lists) {
    const growths = [await growthOfAny(staff, url), await growthOfAny(endUser, url)];
    if (growths.some((growth) => growth > 0)) growing.push(url);
    if (growths.every((growth) => growth === undefined)) unmeasured.push(url.split('?')[0]);
  }
  expect(growing).toEqual([]);
  // The demo has too few rows for the others.
  expect(lists.length - unmeasured.length).toBeGreaterThanOrEqual(34);
});

test.each(['reader', 'transaction'])('the check catches a query for each row, through a %s', async (way) => {
  expect(await growthOf(staff, `/wasteful/${way}?`)).toBeGreaterThan(0);
});
