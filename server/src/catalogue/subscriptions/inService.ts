// Billing by what is in service: the quantities that follow from a customer's seats and numbers.
import { catalogueLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import type { Sale } from '../pricing/sold';
import type { Draft } from './draft';
import type { SubscriptionChanges } from './schemas';

const countedNumbers = ['local_number', 'tollfree_number', 'international_number'] as const;

/** A subscription, which has no id until it has been saved. */
interface Follower {
  id?: string;
  customer_id: string;
}

/** Drafts an order. If the result follows the service, that sets its quantities. */
export async function followingService<Order extends SubscriptionChanges>(
  tx: Tx,
  follower: Follower,
  order: Order,
  drafted: (order: Order) => Promise<Draft>,
): Promise<Draft> {
  const draft = await drafted(order);
  const counted = await serviceQuantities(tx, follower, draft);
  if (!counted) return draft;
  return drafted({
    ...order,
    ...counted,
    addons_custom: { ...order.addons_custom, ...counted.addons_custom },
  });
}

/** What to order instead, if `draft` follows the service and its quantities are not what nothing else pays for. */
export async function serviceQuantities(
  tx: Tx,
  { id, customer_id }: Follower,
  draft: Draft,
): Promise<SubscriptionChanges | undefined> {
  if (!draft.follows_service) return undefined;
  const { rows: others } = await sql<Sale & Pick<Draft, 'follows_service'>>`
    select sold_plan, plan_quantity, sold_addons, follows_service from subscriptions_facts
     where customer_id = ${customer_id} and id is distinct from ${id ?? null} and status <> 'cancelled'`.execute(
    tx,
  );
  if (others.some(({ follows_service }) => follows_service))
    throw conflict(
      "Another of this customer's subscriptions is billed by what is in service.",
      'follows_service',
    );
  const service = await tx
    .selectFrom('customer_service')
    .selectAll()
    .where('customer_id', '=', customer_id)
    .executeTakeFirstOrThrow();

  const addons = [draft, ...others].flatMap(({ sold_addons }) => sold_addons);
  const unpaid = (inService: number | null, paid: { quantity: number }[]): number =>
    Math.min(
      Math.max(
        0,
        paid.reduce((left, { quantity }) => left - quantity, inService ?? 0),
      ),
      catalogueLimits.count,
    );
  const seats = unpaid(service.seats, [
    ...others.filter(isPerUnit).map(({ plan_quantity }) => ({ quantity: plan_quantity })),
    ...addons.filter(({ type }) => type === 'second_line'),
  ]);
  const plan_quantity = isPerUnit(draft) ? seats : draft.plan_quantity;
  const numbers = countedNumbers.flatMap((kind) => {
    const ofKind = addons.filter(({ type, charge_type }) => type === kind && charge_type === 'recurring');
    const own = ofKind.find((addon) => addon.usage === 'quantity' && draft.sold_addons.includes(addon));
    if (!own) return [];
    const quantity = unpaid(
      service[kind],
      ofKind.filter((addon) => addon !== own),
    );
    return quantity === own.quantity ? [] : [[own.id, { price: own.price, quantity }] as const];
  });
  if (plan_quantity === draft.plan_quantity && numbers.length === 0) return undefined;
  return { plan_quantity, addons_custom: Object.fromEntries(numbers) };
}

function isPerUnit({ sold_plan }: Sale): boolean {
  return sold_plan.charge_model === 'per_unit';
}
