import { newFollowMeDestination } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { checkTarget, storedNumber } from '../destinations';
import type { Line } from '../lock';
import { lineTakesMessages } from '../takesMessages';
import { followMe } from './resource';
import type { FollowMeChanges } from './schemas';

type Stored = Row<typeof followMe>;

export async function updateFollowMe(tx: Tx, line: Line, changes: FollowMeChanges): Promise<void> {
  const before = await get(tx, followMe, line.id);
  const destinations = await checkedDestinations(tx, line, before, changes);
  const no_answer_destination_extra = await checkedEnding(tx, line, before, changes);
  await tx
    .updateTable('follow_me')
    .set({ ...changes, no_answer_destination_extra, destinations: JSON.stringify(destinations) })
    .where('id', '=', line.id)
    .execute();
}

/** A destination that was there keeps what the change leaves out, and is checked again only when switched on. */
async function checkedDestinations(
  tx: Tx,
  line: Line,
  before: Stored,
  { destinations = before.destinations }: FollowMeChanges,
): Promise<Stored['destinations']> {
  const checked: Stored['destinations'] = [];
  for (const [index, given] of destinations.entries()) {
    const field = `destinations.${index}.phone_number`;
    const phone_number = storedNumber(given.phone_number, field);
    const isSame = (other: { phone_number: string }): boolean => other.phone_number === phone_number;
    if (checked.some(isSame)) throw invalid({ [field]: 'This number is already a destination.' });
    const known = before.destinations.find(isSame);
    if (!known || (given.enabled && !known.enabled)) await checkTarget(tx, line, phone_number, field);
    checked.push({ ...newFollowMeDestination, ...known, order: index + 1, ...given, phone_number });
  }
  return checked.sort((a, b) => a.order - b.order).map((entry, index) => ({ ...entry, order: index + 1 }));
}

async function takesMessages(tx: Tx, line: Line): Promise<boolean> {
  const query = tx.selectNoFrom(lineTakesMessages(sql.val(line.id)).as('takes'));
  return (await query.executeTakeFirstOrThrow()).takes;
}

/** Checks where an unanswered call ends, and returns the outside number for that. */
async function checkedEnding(
  tx: Tx,
  line: Line,
  before: Stored,
  changes: FollowMeChanges,
): Promise<string | null> {
  const field = 'no_answer_destination_extra';
  const { no_answer_destination: ending = before.no_answer_destination, [field]: spelling = before[field] } =
    changes;
  const isNewEnding = ending !== before.no_answer_destination;
  if (isNewEnding && ending === 'voicemail' && !(await takesMessages(tx, line)))
    throw invalid({ no_answer_destination: 'This line has no voicemail box that is switched on.' });

  if (spelling === null) {
    if (ending === 'external') throw invalid({ [field]: 'Enter the number to forward to.' });
    return null;
  }
  const number = storedNumber(spelling, field);
  if (number !== before[field] || (isNewEnding && ending === 'external'))
    await checkTarget(tx, line, number, field);
  return number;
}
