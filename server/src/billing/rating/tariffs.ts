// What prices each customer's calls at each time.
import { isFaxAddon, isNumberAddon, meterOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Plan } from '../../catalogue/plans/schemas';
import type { SoldAddon } from '../../catalogue/pricing/sold';
import { historiesOf } from '../../catalogue/subscriptions/versions';
import type { Tx } from '../../core/database/Database';
import { groupBy } from '../../core/groupBy';
import { unambiguousZone } from '../../core/timeZones';
import { periodsOf, type Period } from './periods';
import { readRatingSettings } from './settings';

type PlanTerms = Pick<Plan, 'id' | 'rate_deck_id' | 'included_minutes' | 'included_prefixes'>;

/** For a minute or a page. The allowance is in seconds or pages. */
interface AddonTariff {
  id: string;
  rate: number;
  allowance: number;
}

interface Terms {
  plan_id?: string;
  subscription_id?: string;
  deck_id: string | null;
  allowance: number;
  prefixes: string[];
  /** By the type of a number's add-on, `fax_minutes` or `fax_pages`. */
  addons: Record<string, AddonTariff>;
}

export interface Tariff extends Terms, Pick<Period, 'since' | 'until'> {
  customer_id: string;
  currency: string;
  zone: string;
  cost_deck_id: string | null;
  /** Allowances count only from the month of this moment. */
  allowed_from: Date | null;
}

export async function tariffsOf(tx: Tx, customerIds: string[]): Promise<Tariff[]> {
  const customers = await tx
    .selectFrom('customers')
    .select(['id', 'currency', 'timezone'])
    .where(sql<boolean>`id = any (${customerIds}::uuid[])`)
    .execute();
  const histories = groupBy(await historiesOf(tx, customerIds), ({ customer_id }) => customer_id);
  const plans = await tx
    .selectFrom('plans')
    .select(['id', 'rate_deck_id', 'included_minutes', 'included_prefixes'])
    .execute();
  const decks = await tx.selectFrom('rate_decks').select(['id', 'currency']).execute();
  const { default_deck_id, cost_deck_id } = await readRatingSettings(tx);
  const plansById = new Map(plans.map((plan) => [plan.id, plan]));

  return customers.flatMap(({ id: customer_id, currency, timezone }) => {
    const usable = (id: string | null): string | null =>
      decks.some((deck) => deck.id === id && deck.currency === currency) ? id : null;
    return periodsOf(histories.get(customer_id) ?? []).map((period) => {
      const terms = termsOf(period, plansById);
      return {
        ...terms,
        customer_id,
        currency,
        zone: unambiguousZone(timezone),
        since: period.since,
        until: period.until,
        allowed_from: period.standing === 'before' ? period.until : null,
        deck_id: usable(terms.deck_id) ?? usable(default_deck_id),
        cost_deck_id: usable(cost_deck_id),
      };
    });
  });
}

/** Of several subscriptions, the oldest with a deck prices calls. Minutes for the same destinations add up. */
function termsOf({ held, standing }: Period, plans: Map<string, PlanTerms>): Terms {
  const all = held.flatMap((one) => {
    const plan = plans.get(one.plan_id);
    return plan ? { ...one, ...plan } : [];
  });
  const pricing = all.find(({ rate_deck_id }) => rate_deck_id) ?? all[0];
  const inForce = standing === 'after' ? [] : all;
  const including = inForce.filter(({ included_minutes }) => included_minutes > 0);
  const first = including.find((one) => one === pricing) ?? including[0];
  const prefixes = first?.included_prefixes ?? [];
  const minutes = including
    .filter(({ included_prefixes }) => included_prefixes.toSorted().join() === prefixes.toSorted().join())
    .reduce((sum, { included_minutes }) => sum + included_minutes, 0);
  return {
    plan_id: pricing?.plan_id,
    subscription_id: first?.subscription_id,
    deck_id: pricing?.rate_deck_id ?? null,
    allowance: minutes * 60,
    prefixes,
    addons: addonTariffs(inForce.flatMap(({ addons }) => addons)),
  };
}

/** An add-on is not tied to one number, so the first of a kind sets the rate, and the allowances of all add up. */
function addonTariffs(addons: SoldAddon[]): Terms['addons'] {
  const tariffs: Terms['addons'] = {};
  const add = (key: string, tariff: AddonTariff): void => {
    const first = tariffs[key];
    tariffs[key] = first ? { ...first, allowance: first.allowance + tariff.allowance } : tariff;
  };
  for (const { id, type, meta_data, quantity } of addons) {
    if (!type || quantity === 0 || !(isNumberAddon(type) || isFaxAddon(type))) continue;
    const meter = meterOf(type, meta_data);
    const rate = (meter && meta_data[meter.rate]) ?? 0;
    const included = ((meter && meta_data[meter.included]) ?? 0) * quantity;
    if (meter?.rate === 'fax_service_rate_pp') {
      add('fax_pages', { id, rate, allowance: included });
      add('fax_minutes', { id, rate: 0, allowance: 0 });
    } else if (isFaxAddon(type)) add('fax_minutes', { id, rate, allowance: included * 60 });
    else if (meter || type === 'tollfree_number') add(type, { id, rate, allowance: included * 60 });
  }
  return tariffs;
}
