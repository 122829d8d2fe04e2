export const currencies = ['USD', 'CAD'] as const;
export const chargeModels = ['flat_fee', 'per_unit'] as const;
export const planIntervalUnits = ['week', 'month', 'year'] as const;
export const addonIntervalUnits = ['day', ...planIntervalUnits] as const;
export const addonChargeTypes = ['recurring', 'non_recurring'] as const;
export const addonUsages = ['on_off', 'quantity'] as const;
export const numberChargeTypes = ['unlimited', 'metered_pm'] as const;
export const faxChargeTypes = ['unlimited', 'metered_pm', 'metered_pp'] as const;
export const discountTypes = ['fixed_amount', 'percentage'] as const;
export const couponTargets = ['invoice_amount', 'each_specified_item'] as const;
export const couponConstraints = ['none', 'all', 'specific'] as const;
export const couponDurations = ['forever', 'one_time', 'limited_period'] as const;
export const subscriptionStatuses = ['active', 'in_trial', 'future', 'cancelled'] as const;

export const addonTypes = [
  'local_number',
  'tollfree_number',
  'international_number',
  'dedicated_fax_line',
  'fax_to_email',
  'device_rental',
  'device_purchase',
  'number_porting',
  'second_line',
  'minute_package',
  'calling_features',
] as const;

export const catalogueLimits = {
  couponCode: 20,
  quantityUnit: 30,
  /** Of units, days, months or billing cycles. */
  count: 9999,
  /** Of included minutes or pages, or of redemptions. */
  allowance: 1_000_000,
  /** For a minute or a page, in whole currency units. */
  rate: 1000,
} as const;

export const isNumberAddon = (type: string | null): boolean => type?.endsWith('_number') ?? false;
export const isFaxAddon = (type: string | null): boolean => type?.includes('fax') ?? false;

const meters = {
  numberMinutes: { included: 'inbound_number_included_minutes', rate: 'inbound_number_rate_pm' },
  faxMinutes: { included: 'fax_service_included_minutes', rate: 'fax_service_rate_pm' },
  faxPages: { included: 'fax_service_included_pages', rate: 'fax_service_rate_pp' },
} as const;

export type Meter = (typeof meters)[keyof typeof meters];

/** The two fields of `meta_data` that a metered add-on must have. */
export function meterOf(
  type: string | null,
  charging: { inbound_number_charge_type?: string | null; fax_service_charge_type?: string | null },
): Meter | undefined {
  if (isNumberAddon(type) && charging.inbound_number_charge_type === 'metered_pm')
    return meters.numberMinutes;
  if (!isFaxAddon(type)) return undefined;
  if (charging.fax_service_charge_type === 'metered_pm') return meters.faxMinutes;
  return charging.fax_service_charge_type === 'metered_pp' ? meters.faxPages : undefined;
}

export function hasAtMostDecimals(value: number, decimals: number): boolean {
  return Number(value.toFixed(decimals)) === value;
}
