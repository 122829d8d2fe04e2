import { missingPermission, notANumber, parseNumber, type Permissions } from '@patchbay/shared-routing';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { readInternationalCalling } from '../customers/international/policy';

/** An outside number as it is stored, such as +15125550142. A refusal names `field`. */
export function storedNumber(spelling: string, field: string): string {
  const forms = parseNumber(spelling);
  if (!forms) throw invalid({ [field]: notANumber });
  return `+${forms.number}`;
}

const bars = {
  premium: (number: string): string => `${number} is a premium number, and those are off for this line.`,
  international: (number: string): string =>
    `${number} is outside the US and Canada, and international calling is off for this line.`,
  country: (number: string): string => `${number} is not in one of the countries that this account may call.`,
};

export async function checkDialable(
  tx: Tx,
  sender: Permissions & { id?: string; customer_id: string },
  number: string,
  field: string,
): Promise<void> {
  const bar = missingPermission(sender, await readInternationalCalling(tx, sender.customer_id), number);
  if (bar === 'premium' && !sender.id)
    throw invalid({ [field]: `${number} is a premium number, which only a line can be allowed to call.` });
  if (bar) throw invalid({ [field]: bars[bar](number) });
}
