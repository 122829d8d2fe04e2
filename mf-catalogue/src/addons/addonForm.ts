import type { Addon, createAddon, InputOf } from '@patchbay/shared-api';
import { catalogueLimits, meterOf, type Meter } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema } from 'yup';
import { decimal, fromCents, money, requiredWhen, toCents, wholeNumber } from '../fields/numbers';
import type { Texts } from '../texts';

type Charging = Pick<Addon['meta_data'], 'inbound_number_charge_type' | 'fax_service_charge_type'>;

export type AddonValues = Record<
  'name' | 'description' | 'price' | 'setup_cost' | 'interval' | 'quantity_unit',
  string
> &
  Pick<Addon, 'currency' | 'charge_type' | 'interval_unit' | 'usage'> & {
    type: NonNullable<Addon['type']> | '';
    meta_data: Charging & Record<Meter['included' | 'rate'], string>;
  };

export function addonValues(addon?: Addon): AddonValues {
  const metering = addon?.meta_data ?? {};
  return {
    name: addon?.name ?? '',
    description: addon?.description ?? '',
    type: addon?.type ?? '',
    charge_type: addon?.charge_type ?? 'recurring',
    price: addon ? fromCents(addon.price) : '',
    currency: addon?.currency ?? 'USD',
    setup_cost: addon?.setup_cost ? fromCents(addon.setup_cost) : '',
    interval: String(addon?.interval ?? 1),
    interval_unit: addon?.interval_unit ?? 'month',
    usage: addon?.usage ?? 'on_off',
    quantity_unit: addon?.quantity_unit ?? '',
    meta_data: {
      inbound_number_charge_type: metering.inbound_number_charge_type ?? 'unlimited',
      inbound_number_included_minutes: String(metering.inbound_number_included_minutes ?? ''),
      inbound_number_rate_pm: String(metering.inbound_number_rate_pm ?? ''),
      fax_service_charge_type: metering.fax_service_charge_type ?? 'unlimited',
      fax_service_included_minutes: String(metering.fax_service_included_minutes ?? ''),
      fax_service_rate_pm: String(metering.fax_service_rate_pm ?? ''),
      fax_service_included_pages: String(metering.fax_service_included_pages ?? ''),
      fax_service_rate_pp: String(metering.fax_service_rate_pp ?? ''),
    },
  };
}

export function addonSchema(t: Texts): AnyObjectSchema {
  const required = t('invalid.required');
  return object({
    name: string().trim().required(t('addons.nameRequired')),
    type: string().when('charge_type', {
      is: 'recurring',
      then: (type) => type.required(t('addons.typeRequired')),
    }),
    price: money(t).required(required),
    setup_cost: money(t),
    interval: requiredWhen(t, 'charge_type', 'recurring', wholeNumber(t, 1)),
    quantity_unit: requiredWhen(t, 'usage', 'quantity', string().trim()),
    meta_data: object().when('type', ([type], schema, { value }) => {
      const meter = meterOf(type ?? null, value ?? {});
      if (!meter) return schema;
      return schema.shape({
        [meter.included]: wholeNumber(t, 0, catalogueLimits.allowance).required(required),
        [meter.rate]: decimal(t, 4, catalogueLimits.rate).required(required),
      });
    }),
  });
}

export function addonBody({ meta_data: typed, ...values }: AddonValues): InputOf<typeof createAddon>['body'] {
  const meter = meterOf(values.type, typed);
  return {
    ...values,
    description: values.description.trim() || null,
    type: values.type || null,
    price: toCents(values.price),
    setup_cost: toCents(values.setup_cost),
    interval: values.charge_type === 'recurring' ? Number(values.interval) : 1,
    meta_data: {
      inbound_number_charge_type: typed.inbound_number_charge_type,
      fax_service_charge_type: typed.fax_service_charge_type,
      ...(meter && {
        [meter.included]: Number(typed[meter.included]),
        [meter.rate]: Number(typed[meter.rate]),
      }),
    },
  };
}
