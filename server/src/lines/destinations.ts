import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { notANumber, parseNumber, placeOf } from '../numbers/parseNumber';
import type { Line } from './lock';

/** An outside number as it is stored, such as +15125550142. A refusal names `field`. */
export function storedNumber(spelling: string, field: string): string {
  const forms = parseNumber(spelling);
  if (!forms) throw invalid({ [field]: notANumber });
  return `+${forms.number}`;
}

/** The Caribbean shares +1 with the United States and Canada, but not their prices. */
export function isInternational(number: string): boolean {
  const forms = parseNumber(number);
  return !forms || !['US', 'CA'].includes(placeOf(forms).country);
}

export function checkDialable(line: Line, number: string, field: string): void {
  if (isInternational(number) && !line.international_calling)
    throw invalid({
      [field]: `${number} is outside the US and Canada, and international calling is off for this line.`,
    });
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
