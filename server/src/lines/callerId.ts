import { notANumber, parseNumber, parseReportedNumber } from '@patchbay/shared-routing';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import type { NewLine } from './schemas';

type Choice = Pick<NewLine, 'outbound_caller_id_mode' | 'outbound_caller_id' | 'features'>;

/**
 * The number that a line shows when it calls out, as it is stored, or null for a mode that needs none. Only a
 * line that is allowed any caller id may show a number that is not the customer's.
 */
export async function checkedCallerId(
  tx: Tx,
  customerId: string,
  { outbound_caller_id_mode: mode, outbound_caller_id: spelling, features }: Choice,
  primaryNumberId: string | null,
): Promise<string | null> {
  if (mode !== 'assigned_number' && mode !== 'custom_number') {
    if (spelling)
      throw invalid({ outbound_caller_id: 'Only assigned_number and custom_number take a number.' });
    return null;
  }
  if (mode === 'custom_number' && !features?.any_outbound_caller_id) {
    throw invalid({ outbound_caller_id_mode: 'A custom number needs the feature any_outbound_caller_id.' });
  }
  if (!spelling) throw invalid({ outbound_caller_id: 'This field is required.' });
  // An assigned number comes back as the API gave it, and is looked up below.
  const number = (mode === 'assigned_number' ? parseReportedNumber : parseNumber)(spelling)?.number;
  if (!number) throw invalid({ outbound_caller_id: notANumber });

  if (mode === 'assigned_number') {
    await tx
      .selectFrom('phone_numbers')
      .select('id')
      .where('number', '=', number)
      .where('status', 'in', ['enabled', 'reseller_inventory'])
      // A new line's primary number may still be in inventory.
      .where((eb) => eb('customer_id', '=', customerId).or('id', '=', primaryNumberId))
      .executeTakeFirstOrThrow(() =>
        invalid({ outbound_caller_id: "Must be one of this customer's numbers." }),
      );
  }
  return number;
}

/** Has the customer's lines that show this number go back to their primary one. Hold the customer's lock. */
export async function forgetCallerId(tx: Tx, customerId: string, number: string): Promise<void> {
  await tx
    .updateTable('phone_lines')
    .set({ outbound_caller_id_mode: 'primary_number', outbound_caller_id: null })
    .where('customer_id', '=', customerId)
    .where('outbound_caller_id', '=', number)
    .execute();
}
