import { limits, maxPrice } from '@patchbay/shared-api/rules';
import { Type, type Static, type TInteger } from 'typebox';
import { entity, nullable, object, oneOf, partial } from '../../core/schema';

const cents = (): TInteger => Type.Integer({ minimum: 0, maximum: maxPrice, description: 'In cents' });
const from = (minimum: number, description: string): TInteger =>
  Type.Integer({ minimum, maximum: 9999, description });

const required = {
  name: Type.String({ maxLength: limits.name, description: 'Unique, whatever its case' }),
  price: cents(),
  charge_model: oneOf(['flat_fee', 'per_unit']),
};

const optional = {
  description: nullable(Type.String({ maxLength: limits.planDescription })),
  currency: oneOf(['USD', 'CAD']),
  free_quantity: from(0, 'Units that a per_unit plan does not charge for'),
  interval: from(1, 'How many of `interval_unit` one bill covers'),
  interval_unit: oneOf(['week', 'month', 'year']),
  billing_cycles: nullable(from(1, 'Null renews for ever')),
  setup_cost: cents(),
  trial_period: from(0, 'In days'),
};

export const Plan = object({ ...entity, ...required, ...optional, status: oneOf(['active', 'archived']) });

export const NewPlan = object({ ...required, ...partial(optional).properties });
export type NewPlan = Static<typeof NewPlan>;
