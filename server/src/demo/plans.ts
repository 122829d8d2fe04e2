import type { NewPlan } from '../catalogue/plans/schemas';

export const demoPlans: NewPlan[] = [
  {
    name: 'Home Basic',
    description: 'One line with 500 minutes in the US and Canada',
    price: 1499,
    charge_model: 'flat_fee',
  },
  {
    name: 'Home Unlimited',
    description: 'One line with unlimited calls in the US and Canada',
    price: 2499,
    charge_model: 'flat_fee',
    trial_period: 14,
  },
  {
    name: 'Business Seat',
    description: 'A line, voicemail and a desk phone for each person',
    price: 1999,
    charge_model: 'per_unit',
    setup_cost: 9900,
  },
  {
    name: 'Business Seat, Yearly',
    description: 'Twelve months for the price of ten',
    price: 19_990,
    charge_model: 'per_unit',
    interval_unit: 'year',
  },
  {
    name: 'Fax Line',
    description: 'Faxes by machine, on the web or by e-mail',
    price: 999,
    charge_model: 'flat_fee',
    trial_period: 30,
  },
  {
    name: 'SIP Trunk',
    description: 'By the call path, with the first one free',
    price: 1750,
    charge_model: 'per_unit',
    free_quantity: 1,
    setup_cost: 4900,
  },
  {
    name: 'Event Line',
    description: 'A line for four weeks',
    price: 800,
    charge_model: 'flat_fee',
    interval_unit: 'week',
    billing_cycles: 4,
  },
  {
    name: 'Home Canada',
    description: 'One line with unlimited calls, billed in Canadian dollars',
    price: 3299,
    charge_model: 'flat_fee',
    currency: 'CAD',
  },
];
