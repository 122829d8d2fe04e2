import { countryCodes, isPoBox, isPostalCode, statesOf } from '@patchbay/shared-api/rules';
import { invalid, type FieldErrors } from '../../core/http/Problem';
import type { NewAddress } from './schemas';

export const poBoxForE911 = 'A PO box cannot be an E-911 address. Responders need a street.';

/** Refuses an address whose fields do not fit each other, or the uses that it is put to. */
export function checkAddress(address: NewAddress, uses: { isDefault: boolean; servesE911: boolean }): void {
  const { country, state, postal_code } = address;
  const errors: FieldErrors = {};

  if (!countryCodes.includes(country)) errors.country = "Must be a country's two-letter code, such as US.";
  const states = statesOf(country);
  if (states && !Object.hasOwn(states, state ?? '')) {
    errors.state = state
      ? `Must be the two-letter code of a state in ${country}.`
      : 'This field is required.';
  }
  if (!isPostalCode(postal_code, country)) errors.postal_code = `Must be a postal code of ${country}.`;

  if (isPoBox(address)) {
    if (uses.isDefault) errors.street_name = 'PO boxes are not allowed as the primary address.';
    else if (uses.servesE911) errors.street_name = poBoxForE911;
  }
  if (Object.keys(errors).length > 0) throw invalid(errors);
}
