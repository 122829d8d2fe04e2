// Tries every operation that is open to end users as two business users: the line's own, and a colleague.
import { sql } from 'kysely';
import { attempts } from '../testing/access/attempts';
import { stripe } from '../testing/access/attempts/payments';
import { furnish, needsOf, type Holdings } from '../testing/access/holdings';
import type { Client, Method } from '../testing/client';
import { startTestServer } from '../testing/testServer';
import { newBusinessUser, signInUser } from './testing/business';

const server = await startTestServer({ env: { PATCHBAY_STRIPE_URL: stripe.url } });
const { paths } = (await server.app.inject('/openapi.json')).json();
const partner = await server.addPartner();

/** What all of a customer's people have in common: the account, its address book and directory, and help. */
const shared = [
  'customer_id',
  'resource_id',
  'contact_id',
  'extension_id',
  'ring_group_id',
  'bridge_id',
  'mailbox_id',
];

// The access test holds `attempts` to the document, and to what each route really admits.
const operations = Object.keys(paths)
  .flatMap((path) => Object.keys(paths[path]).map((verb) => `${verb.toUpperCase()} ${path}`))
  .filter(
    (operation) =>
      attempts[operation]?.allowed.includes('endUser') && !attempts[operation].allowed.includes('noOne'),
  );
const parametersOf = (operation: string) => [...operation.matchAll(/\{(\w+_id)\}/g)].map(([, name]) => name);
const namesPrivateItem = (operation: string) =>
  parametersOf(operation).some((name) => !shared.includes(name));

async function seat({ ids }: Holdings, lineId: string) {
  const user = await partner.staff.post(`/v2/customers/${ids.customer_id}/users`, {
    ...newBusinessUser(lineId),
    omit: true,
  });
  return { id: user.id, client: await signInUser(server, partner, user) };
}

async function call(client: Client, operation: string, holdings: Holdings, ids = holdings.ids) {
  const [method, path] = operation.split(' ') as [Method, string];
  const { parameters = [] } = paths[path][method.toLowerCase()];
  const schemaOf = (wanted: string) => parameters.find(({ name }) => name === wanted)?.schema;
  const { query, body, callerBody } = attempts[operation];
  const embeds = schemaOf('embed')?.items.enum;
  const search = [query, embeds && `embed=${embeds}`].filter(Boolean).join('&');
  const url = path.replace(/\{(\w+)\}/g, (_, name) => schemaOf(name).enum?.[0] ?? ids[name]);
  return client.send(
    method,
    `${url}?${search}`,
    (await callerBody?.(client, server)) ?? (await body?.(holdings, server)),
  );
}

const office = await furnish(partner);
const neighbour = await seat(office, office.ids.line_id);
const colleague = await seat(office, (await partner.add.line(office.ids.customer_id)).id);
const { number } = await partner.staff.get(`/v2/phone_lines/${office.ids.line_id}`);
const privateIds = Object.entries(office.ids)
  .filter(([name]) => !shared.includes(name))
  .map(([, id]) => id);
const secrets = [...privateIds, neighbour.id, number];

test.each(operations.filter(namesPrivateItem))('%s is not found by a colleague', async (operation) => {
  expect((await call(colleague.client, operation, office)).status).toBe(404);
});

const lists = operations.filter((operation) => operation.startsWith('GET') && !namesPrivateItem(operation));
test.each(lists)("%s tells a colleague nothing of another's line", async (operation) => {
  const { status, body } = await call(colleague.client, operation, office);
  expect(status).toBe(200);
  expect(secrets.filter((secret) => JSON.stringify(body).includes(secret))).toEqual([]);
});

const ofTheHolder = /address_id|subscription_id|invoice_id|credit_note_id/;
const ofALine = operations.filter((operation) => namesPrivateItem(operation) && !ofTheHolder.test(operation));
test.each(ofALine)("%s works for the line's own user", async (operation) => {
  const holdings = operation.startsWith('GET')
    ? office
    : await furnish(partner, needsOf(operation, attempts[operation]));
  const user = holdings === office ? neighbour : await seat(holdings, holdings.ids.line_id);
  const { status, body } = await call(user.client, operation, holdings, {
    ...holdings.ids,
    user_id: user.id,
  });
  expect(status < 300 ? undefined : body).toBeUndefined();
});

test("search and exports leave out a colleague's line", async () => {
  const searchAs = async (client: Client) => JSON.stringify(await client.get(`/v2/search?q=${number}`));
  const exportAs = async (client: Client) => String(await client.get('/v2/phone_lines?format=csv'));
  expect(await searchAs(neighbour.client)).toContain(office.ids.number_id);
  expect(await searchAs(colleague.client)).not.toContain(office.ids.number_id);
  expect(await exportAs(office.endUser)).toContain(number);
  expect(await exportAs(colleague.client)).not.toContain(number);
});

test("a colleague's transaction reads no file, address, subscription or other user", async () => {
  const scope = { partnerId: partner.partnerId, userId: colleague.id, customerId: office.ids.customer_id };
  const { rows } = await server.database.as(scope)((tx) =>
    sql`select id from files union all select id from addresses union all select id from subscriptions
        union all select id from users`.execute(tx),
  );
  expect(rows).toEqual([{ id: colleague.id }]);
});

test('every table that is open to a whole customer confines business users, or is meant to be shared', async () => {
  const { rows } = await sql<{ tablename: string }>`
    select tablename from pg_policies
     where permissive = 'PERMISSIVE' and policyname <> 'office' and qual like '%= current_customer_id()%'
    except select tablename from pg_policies where policyname = 'business_user'
    order by tablename`.execute(server.database.owner);
  expect(rows.map(({ tablename }) => tablename)).toEqual(['contacts', 'customers']);
});
