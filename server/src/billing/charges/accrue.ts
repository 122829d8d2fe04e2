import { sql } from 'kysely';
import { historiesOf, type History } from '../../catalogue/subscriptions/versions';
import type { Tx } from '../../core/database/Database';
import { chargesDue, type Charge } from './chargesDue';

export interface CustomerCharge extends Omit<Charge, 'key'> {
  customer_id: string;
  subscription_id: string | null;
  currency: string;
}

interface Accrual extends History {
  /** The first moment whose charges have not been written. */
  from: Date;
}

export async function accrualsOf(tx: Tx, customerIds: string[], billingStart: Date): Promise<Accrual[]> {
  const histories = await historiesOf(tx, customerIds);
  const written = await tx
    .selectFrom('accruals')
    .select(['subscription_id', 'until'])
    .where(sql<boolean>`subscription_id = any (${histories.map(({ id }) => id)}::uuid[])`)
    .execute();
  const ends = new Map(written.map(({ subscription_id, until }) => [subscription_id, until.getTime()]));
  return histories.map((history) => ({
    ...history,
    from: new Date(Math.max((ends.get(history.id) ?? -Infinity) + 1, billingStart.getTime())),
  }));
}

export function unwrittenCharges(
  { id, customer_id, versions, from }: Accrual,
  billingStart: Date,
  until: Date,
): (CustomerCharge & Charge)[] {
  const currency = versions[0]?.draft.currency ?? '';
  return chargesDue(versions, { billingStart, from, until }).map((charge) => ({
    ...charge,
    customer_id,
    currency,
    subscription_id: id,
  }));
}

/** Writes what these customers' subscriptions have come to owe. The caller holds the customers. */
export async function accrue(tx: Tx, customerIds: string[], billingStart: Date, until: Date): Promise<void> {
  const accruals = await accrualsOf(tx, customerIds, billingStart);
  if (accruals.length === 0) return;
  const charges = accruals
    .flatMap((accrual) => unwrittenCharges(accrual, billingStart, until))
    .map((charge, position) => ({ ...charge, position }));
  const columns = sql`customer_id, subscription_id, key, position, currency, kind, description, quantity, amount, tax_bases,
    due_at, period_end`;
  await sql`
    with written as (
      insert into charges (${columns})
      select ${columns} from jsonb_populate_recordset(null::charges, ${JSON.stringify(charges)}::text::jsonb)
          on conflict (subscription_id, key) do nothing)
    insert into accruals (subscription_id, until)
    select unnest(${accruals.map(({ id }) => id)}::uuid[]), ${until}::timestamptz
        on conflict (subscription_id) do update set until = greatest(accruals.until, excluded.until)`.execute(
    tx,
  );
}
