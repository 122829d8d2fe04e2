import {
  catalogueLimits,
  chargeModels,
  limits,
  planIntervalUnits,
  prefixPattern,
  ratingLimits,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, oneOf, partial } from '../../core/schema';
import { cents, countFrom, Currency, Description, Status } from '../fields';

const required = {
  name: Type.String({ maxLength: limits.name, description: 'Unique, whatever its case' }),
  price: cents(),
  charge_model: oneOf(chargeModels),
};

const optional = {
  description: Description,
  currency: Currency,
  free_quantity: countFrom(0, 'Units that a per_unit plan does not charge for'),
  interval: countFrom(1, 'How many of `interval_unit` one bill covers'),
  interval_unit: oneOf(planIntervalUnits),
  billing_cycles: nullable(countFrom(1, 'Null renews for ever')),
  setup_cost: cents(),
  trial_period: countFrom(0, 'In days'),
  rate_deck_id: nullable({ ...id(), description: 'Prices its calls. Null leaves them to the default deck' }),
  included_minutes: Type.Integer({
    minimum: 0,
    maximum: catalogueLimits.allowance,
    description: 'For each subscription and calendar month',
  }),
  included_prefixes: Type.Array(Type.String({ pattern: prefixPattern.source }), {
    maxItems: ratingLimits.includedPrefixes,
    description: 'The destinations that those minutes cover. Empty for all',
  }),
};

export const Plan = object({ ...entity, ...required, ...optional, status: Status });
export type Plan = Static<typeof Plan>;

export const NewPlan = object({ ...required, ...partial(optional).properties });
export type NewPlan = Static<typeof NewPlan>;

export const PlanChanges = partial({ ...required, ...optional, status: Status });
export type PlanChanges = Static<typeof PlanChanges>;
