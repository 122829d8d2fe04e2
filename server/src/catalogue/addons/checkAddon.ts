import { hasAtMostDecimals, isFaxAddon, isNumberAddon, meterOf } from '@patchbay/shared-api/rules';
import { invalid, type FieldErrors } from '../../core/http/Problem';
import type { AddonFields, Metering } from './schemas';

/** Refuses an add-on that lacks what its choices call for, and clears what they leave no use for. */
export function checkAddon<Addon extends AddonFields>(addon: Addon): Addon {
  const { type, meta_data: given } = addon;
  const faults: FieldErrors = {};
  const name = addon.name.trim();
  if (!name) faults.name = 'A descriptive addon name is required.';
  if (addon.charge_type === 'recurring' && !type) faults.type = 'A recurring add-on needs a type.';

  const quantity_unit = addon.usage === 'quantity' ? (addon.quantity_unit ?? '').trim() : null;
  if (quantity_unit === '') faults.quantity_unit = 'Name the unit that is counted.';

  const meta_data: Metering = {};
  if (isNumberAddon(type))
    meta_data.inbound_number_charge_type = given.inbound_number_charge_type ?? 'unlimited';
  if (isFaxAddon(type)) meta_data.fax_service_charge_type = given.fax_service_charge_type ?? 'unlimited';
  const meter = meterOf(type, given);
  for (const field of meter ? [meter.included, meter.rate] : []) {
    const value = given[field] ?? null;
    meta_data[field] = value;
    if (value === null) faults[`meta_data.${field}`] = 'A metered add-on needs this.';
    else if (!hasAtMostDecimals(value, 4)) faults[`meta_data.${field}`] = 'Use at most four decimals.';
  }

  if (Object.keys(faults).length > 0) throw invalid(faults);
  return { ...addon, name, quantity_unit, meta_data };
}
