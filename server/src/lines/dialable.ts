import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { notANumber, parseNumber } from '../numbers/parseNumber';
import { isInternational, isPremium } from '../numbers/tariffs';
import type { Line } from './lock';

/** An outside number as it is stored, such as +15125550142. A refusal names `field`. */
export function storedNumber(spelling: string, field: string): string {
  const forms = parseNumber(spelling);
  if (!forms) throw invalid({ [field]: notANumber });
  return `+${forms.number}`;
}

type Permissions = Pick<Line, 'international_calling' | 'premium_calling'>;

/** Which permission the line lacks to call this number, however the call comes about. */
export function barTo(line: Permissions, number: string): 'premium' | 'international' | undefined {
  if (!line.premium_calling && isPremium(number)) return 'premium';
  return !line.international_calling && isInternational(number) ? 'international' : undefined;
}

const bars = {
  premium: (number: string): string => `${number} is a premium number, and those are off for this line.`,
  international: (number: string): string =>
    `${number} is outside the US and Canada, and international calling is off for this line.`,
};

export function checkDialable(line: Permissions, number: string, field: string): void {
  const bar = barTo(line, number);
  if (bar) throw invalid({ [field]: bars[bar](number) });
}

/** Refuses a number that the line cannot pass its calls on to. */
export async function checkTarget(tx: Tx, line: Line, number: string, field: string): Promise<void> {
  checkDialable(line, number, field);
  const own = await tx
    .selectFrom('phone_numbers')
    .select('number_display')
    .where('phone_line_id', '=', line.id)
    .where('number', '=', number.slice(1))
    .executeTakeFirst();
  if (own)
    throw invalid({ [field]: `${own.number_display} is this line's own number, so calls would loop.` });
}
