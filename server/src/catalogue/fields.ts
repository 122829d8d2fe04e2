// The fields that plans, add-ons, coupons and subscriptions have in common.
import { catalogueLimits, currencies, limits, maxPrice } from '@patchbay/shared-api/rules';
import { Type, type TArray, type TInteger, type TString } from 'typebox';
import { id, nullable, oneOf } from '../core/schema';

export const cents = (): TInteger => Type.Integer({ minimum: 0, maximum: maxPrice, description: 'In cents' });

export const countFrom = (minimum: number, description: string): TInteger =>
  Type.Integer({ minimum, maximum: catalogueLimits.count, description });

export const ids = (maxItems: number): TArray<TString> => Type.Array(id(), { maxItems, uniqueItems: true });

export const Currency = oneOf(currencies);
export const Description = nullable(Type.String({ maxLength: limits.planDescription }));
export const Status = oneOf(['active', 'archived'], {
  description: 'What is archived is no longer sold. Subscriptions that have it keep it',
});
