// The limit: one prepared statement behind one Fastify route. It checks no token, sets no role, and logs nothing.
import Fastify from 'fastify';
import pg from 'pg';

const iso = (column: string): string =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as ${column}`;

const firstPage = {
  name: 'first page',
  values: [process.env.PARTNER_ID],
  text: `
    select id, ${iso('created_at')}, ${iso('updated_at')}, first_name, last_name, email, type, business_name, phone,
           currency, language, timezone, portal_access, labels, status, display_name, account_number, balance, subscribed,
           phone_extension, upcoming_balance, external_id, office_rights,
           (select amount from owed_by(page.id, page.currency)) as amount_owed,
           (select sum(count)::int from customers_tally where partner_id = $1) as total
      from (select * from customers where partner_id = $1 and status <> 'deleted'
             order by created_at desc, id desc limit 20) as page
     cross join lateral (
       select coalesce(sum(monthly_amount) filter (where held.status = 'active'), 0) as balance,
              count(*) filter (where held.status = 'active') > 0 as subscribed,
              sum(monthly_amount) filter (where held.status in ('in_trial', 'future')) as upcoming_balance
         from current_subscriptions as held where held.customer_id = page.id) as billing
     order by page.created_at desc, id desc`,
};

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await Fastify()
  .get('/healthz', async () => 'ok')
  .get('/v2/customers', async () => {
    const { rows } = await pool.query<{ total: number }>(firstPage);
    return {
      data: rows.map(({ total, ...customer }) => customer),
      total: rows[0]?.total,
      page: 1,
      limit: 20,
    };
  })
  .listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
