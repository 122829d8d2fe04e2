import type { NewAddon } from '../catalogue/addons/schemas';
import type { NewCoupon } from '../catalogue/coupons/schemas';

export const demoAddons = {
  number: {
    name: 'Extra Local Number',
    type: 'local_number',
    price: 450,
    usage: 'quantity',
    quantity_unit: 'number',
  },
  tollFree: {
    name: 'Toll-Free Number',
    type: 'tollfree_number',
    price: 900,
    meta_data: {
      inbound_number_charge_type: 'metered_pm',
      inbound_number_included_minutes: 250,
      inbound_number_rate_pm: 0.0275,
    },
  },
  fax: {
    name: 'Fax to E-mail',
    type: 'fax_to_email',
    price: 500,
    meta_data: {
      fax_service_charge_type: 'metered_pp',
      fax_service_included_pages: 300,
      fax_service_rate_pp: 0.04,
    },
  },
  rental: {
    name: 'Desk Phone Rental',
    type: 'device_rental',
    price: 600,
    usage: 'quantity',
    quantity_unit: 'phone',
  },
  minutes: { name: 'World 200 Minutes', type: 'minute_package', price: 1000 },
  installation: { name: 'On-Site Installation', charge_type: 'non_recurring', price: 14_900 },
} satisfies Record<string, NewAddon>;

export const demoCoupons = {
  welcome: {
    name: 'Welcome Offer',
    code: 'WELCOME20',
    discount_type: 'percentage',
    discount_percentage: 20,
    duration_type: 'limited_period',
    duration_month: 3,
  },
  referral: {
    name: 'Referral Credit',
    code: 'FRIEND10',
    discount_amount: 1000,
    duration_type: 'one_time',
    max_redemptions: 500,
  },
  nonProfit: {
    name: 'Non-Profit Rate',
    code: 'NONPROFIT',
    discount_type: 'percentage',
    discount_percentage: 15,
    apply_on: 'each_specified_item',
    plan_constraint: 'all',
  },
} satisfies Record<string, NewCoupon>;
