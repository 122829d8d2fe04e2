import { sql } from 'kysely';
import { audited, nameFrom, searchIn } from '../audit/audited';
import { changedOnly, choice, described, money, reference, spellMoney, time } from '../audit/fields';

const item = {
  name: 'Name',
  description: 'Description',
  status: choice('Status', { active: 'Active', archived: 'Archived' }),
};

const priced = {
  currency: 'Currency',
  price: money('Price'),
  setup_cost: money('Setup cost'),
  interval: 'Billed every',
  interval_unit: choice('Billing period', { day: 'Day', week: 'Week', month: 'Month', year: 'Year' }),
};

const reach = { none: 'None', all: 'All', specific: 'Those chosen' };

export const catalogueRecords = [
  audited('plans', {
    kind: 'Plans',
    noun: 'plan',
    name: nameFrom('name'),
    link: ({ id }) => ({ page: 'plans', id }),
    search: searchIn('plans'),
    fields: {
      ...item,
      ...priced,
      charge_model: choice('Charge model', { flat_fee: 'Flat fee', per_unit: 'Per unit' }),
      free_quantity: 'Free quantity',
      billing_cycles: 'Billing cycles',
      trial_period: 'Days of trial',
      rate_deck_id: reference('Rate deck', 'rate_decks'),
      included_minutes: 'Included minutes',
      included_prefixes: 'Included prefixes',
    },
  }),
  audited('addons', {
    kind: 'Add-ons',
    noun: 'add-on',
    name: nameFrom('name'),
    link: ({ id }) => ({ page: 'addons', id }),
    search: searchIn('addons'),
    fields: {
      ...item,
      ...priced,
      type: choice('Type', {
        local_number: 'Local number',
        tollfree_number: 'Toll-free number',
        international_number: 'International number',
        dedicated_fax_line: 'Dedicated fax line',
        fax_to_email: 'Fax to e-mail',
        device_rental: 'Device rental',
        device_purchase: 'Device purchase',
        number_porting: 'Number porting',
        second_line: 'Second line',
        minute_package: 'Minute package',
        calling_features: 'Calling features',
      }),
      charge_type: choice('Charge', { recurring: 'Recurring', non_recurring: 'One-off' }),
      usage: choice('Sold as', { on_off: 'On or off', quantity: 'Quantity' }),
      quantity_unit: 'Unit',
      meta_data: changedOnly('Metadata'),
    },
  }),
  audited('coupons', {
    kind: 'Coupons',
    noun: 'coupon',
    name: nameFrom('code'),
    link: ({ id }) => ({ page: 'coupons', id }),
    search: searchIn('coupons'),
    fields: {
      ...item,
      code: 'Code',
      discount_type: choice('Discount type', { fixed_amount: 'Fixed amount', percentage: 'Percentage' }),
      discount_amount: money('Discount'),
      discount_percentage: 'Discount in percent',
      apply_on: choice('Applies to', { invoice_amount: 'The invoice', each_specified_item: 'Each item' }),
      plan_constraint: choice('Plans', reach),
      plan_ids: reference('Chosen plans', 'plans'),
      addon_constraint: choice('Add-ons', reach),
      addon_ids: reference('Chosen add-ons', 'addons'),
      duration_type: choice('Duration', {
        one_time: 'Once',
        forever: 'Forever',
        limited_period: 'Limited period',
      }),
      duration_month: 'Months',
      max_redemptions: 'Most redemptions',
      redemptions: 'Redemptions',
      valid_till: time('Valid until'),
      meta_data: changedOnly('Metadata'),
    },
  }),
  audited('subscriptions', {
    kind: 'Subscriptions',
    noun: 'subscription',
    name: sql`known -> 'sold_plan' ->> 'name'`,
    link: ({ id }) => ({ page: 'subscription', id }),
    search: searchIn('subscriptions_summary'),
    fields: {
      sold_plan: described('Plan', (plan, reading) => [plan.name, `(${spellMoney(plan.price, reading)})`]),
      plan_quantity: 'Quantity',
      follows_service: 'Billed by what is in service',
      sold_addons: described('Add-ons', (addon, reading) => [
        `${addon.quantity} ×`,
        addon.name,
        `(${spellMoney(addon.price, reading)})`,
      ]),
      sold_coupons: described('Coupons', ({ code }) => [code]),
      currency: 'Currency',
      starts_at: time('Starts'),
      trial_end: time('Trial ends'),
      billing_cycles: 'Billing cycles',
      last_cycle_end: time('Last cycle ends'),
      cancelled_at: time('Cancelled as of'),
      plan_starts_at: time('Plan starts'),
      earlier_plans: null,
      plan_id: null,
      monthly_amounts: null,
      monthly_steps: null,
    },
  }),
];
