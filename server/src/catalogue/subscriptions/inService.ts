// Billing by what is in service: the quantities that follow from a customer's seats and numbers.
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { catalogueLimits } from '@patchbay/shared-api/rules';
import type { Draft } from './draft';
import type { SubscriptionChanges } from './schemas';

const countedNumbers = ['local_number', 'tollfree_number', 'international_number'] as const;

/** Drafts an order. If the result follows the service, that sets its quantities. */
export async function followingService<Order extends SubscriptionChanges>(
  tx: Tx,
  customerId: string,
  order: Order,
  drafted: (order: Order) => Promise<Draft>,
): Promise<Draft> {
  const draft = await drafted(order);
  const counted = await serviceQuantities(tx, customerId, draft);
  if (!counted) return draft;
  return drafted({
    ...order,
    ...counted,
    addons_custom: { ...order.addons_custom, ...counted.addons_custom },
  });
}

/** What to order instead, if `draft` follows the service and its quantities differ from it. */
export async function serviceQuantities(
  tx: Tx,
  customerId: string,
  draft: Draft,
): Promise<SubscriptionChanges | undefined> {
  if (!draft.follows_service) return undefined;
  const service = await tx
    .selectFrom('customer_service')
    .selectAll()
    .where('customer_id', '=', customerId)
    .executeTakeFirstOrThrow();
  const counted = (count: number | null): number => Math.min(count ?? 0, catalogueLimits.count);
  const secondLines = draft.sold_addons.filter(({ type }) => type === 'second_line');
  const seats = secondLines.reduce((left, { quantity }) => left - quantity, service.seats ?? 0);
  const plan_quantity =
    draft.sold_plan.charge_model === 'per_unit' ? counted(Math.max(seats, 0)) : draft.plan_quantity;
  const addons = countedNumbers.flatMap((kind) => {
    const [first, ...others] = draft.sold_addons.filter(({ type }) => type === kind);
    if (first?.usage !== 'quantity' || first.charge_type !== 'recurring') return [];
    const quantity = counted(
      Math.max(
        0,
        others.reduce((left, other) => left - other.quantity, service[kind] ?? 0),
      ),
    );
    return quantity === first.quantity ? [] : [[first.id, { price: first.price, quantity }] as const];
  });
  if (plan_quantity === draft.plan_quantity && addons.length === 0) return undefined;
  return { plan_quantity, addons_custom: Object.fromEntries(addons) };
}

/** Two would each bill all of the seats. */
export async function refuseSecondFollower(tx: Tx, customerId: string, id: string): Promise<void> {
  const other = await tx
    .selectFrom('subscriptions_facts')
    .select('id')
    .where('customer_id', '=', customerId)
    .where('id', '<>', id)
    .where('follows_service', '=', true)
    .where('status', '<>', 'cancelled')
    .executeTakeFirst();
  if (other)
    throw conflict(
      "Another of this customer's subscriptions is billed by what is in service.",
      'follows_service',
    );
}
