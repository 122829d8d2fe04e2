import {
  addonChargeTypes,
  addonIntervalUnits,
  addonTypes,
  addonUsages,
  catalogueLimits,
  faxChargeTypes,
  limits,
  numberChargeTypes,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, nullable, object, oneOf, partial } from '../../core/schema';
import { cents, countFrom, Currency, Description, Status } from '../fields';

const Included = nullable(Type.Integer({ minimum: 0, maximum: catalogueLimits.allowance }));
const Rate = nullable(
  Type.Number({ minimum: 0, maximum: catalogueLimits.rate, description: 'In dollars, to four decimals' }),
);

export const Metering = partial({
  inbound_number_charge_type: nullable(oneOf(numberChargeTypes)),
  inbound_number_included_minutes: Included,
  inbound_number_rate_pm: Rate,
  fax_service_charge_type: nullable(oneOf(faxChargeTypes)),
  fax_service_included_minutes: Included,
  fax_service_rate_pm: Rate,
  fax_service_included_pages: Included,
  fax_service_rate_pp: Rate,
});
export type Metering = Static<typeof Metering>;

const required = { name: Type.String({ maxLength: limits.name }), price: cents() };

const optional = {
  description: Description,
  type: nullable(oneOf(addonTypes, { description: 'A recurring add-on must have one' })),
  charge_type: oneOf(addonChargeTypes),
  interval: countFrom(1, 'How many of `interval_unit` the price covers'),
  interval_unit: oneOf(addonIntervalUnits),
  currency: Currency,
  setup_cost: cents(),
  usage: oneOf(addonUsages),
  quantity_unit: nullable(Type.String({ maxLength: catalogueLimits.quantityUnit })),
  meta_data: Metering,
};

export const AddonFields = object({ ...required, ...optional });
export type AddonFields = Static<typeof AddonFields>;

export const Addon = object({ ...entity, ...AddonFields.properties, status: Status });
export type Addon = Static<typeof Addon>;

export const NewAddon = object({ ...required, ...partial(optional).properties });
export type NewAddon = Static<typeof NewAddon>;

export const AddonChanges = partial({ ...AddonFields.properties, status: Status });
export type AddonChanges = Static<typeof AddonChanges>;
