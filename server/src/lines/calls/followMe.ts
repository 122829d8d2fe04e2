import { isDeepStrictEqual } from 'node:util';
import { newFollowMeDestination } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { checkDestination, destinationMeant, stored, storedJson } from '../../destinations/destinations';
import { type Destination } from '../../destinations/schema';
import type { Line } from '../lock';
import { lineTakesMessages } from '../takesMessages';
import { followMe } from './resource';
import type { FollowMeChanges } from './schemas';

type Settings = Row<typeof followMe>;
type Entry = Omit<Settings['destinations'][number], 'phone_number'>;

/** An ending of null is one that nobody has chosen. */
type Changes = Omit<FollowMeChanges, 'no_answer_destination'> & {
  no_answer_destination?: Settings['no_answer_destination'] | null;
};

export async function updateFollowMe(tx: Tx, line: Line, changes: Changes): Promise<void> {
  const {
    destinations,
    external_destination: _named,
    no_answer_destination_extra: _dialed,
    ...plain
  } = changes;
  const before = await get(tx, followMe, line.id);
  const entries = destinations && (await checkedEntries(tx, line, before, destinations));
  const external = await checkedEnding(tx, line, before, changes);
  await tx
    .updateTable('follow_me')
    .set({
      ...plain,
      no_answer_destination_extra: storedJson(external),
      destinations: JSON.stringify(entries),
    })
    .where('id', '=', line.id)
    .execute();
}

/** An entry that was there keeps what the change leaves out, and is checked again only when switched on. */
async function checkedEntries(
  tx: Tx,
  line: Line,
  before: Settings,
  wanted: NonNullable<FollowMeChanges['destinations']>,
): Promise<Entry[]> {
  const checked: Entry[] = [];
  for (const [index, { phone_number: dialed, destination: named, ...given }] of wanted.entries()) {
    const fields = {
      dialed: `destinations.${index}.phone_number`,
      destination: `destinations.${index}.destination`,
    };
    const field = dialed === undefined && named ? fields.destination : fields.dialed;
    const read = before.destinations.find(({ destination }) => isDeepStrictEqual(destination, named));
    const was = { destination: read?.destination, dialed: read?.phone_number };
    const destination = await destinationMeant(tx, line, { destination: named, dialed }, was, fields);
    if (!destination) throw invalid({ [field]: 'This field is required.' });
    if (destination.type !== 'number' && destination.type !== 'line')
      throw invalid({ [field]: "Follow-Me rings only phone numbers and lines' extensions." });

    const isSame = (other: Entry): boolean => isDeepStrictEqual(other.destination, destination);
    if (checked.some(isSame)) throw invalid({ [field]: 'This number is already a destination.' });
    const known = before.destinations.find(isSame);
    if (!known || (given.enabled && !known.enabled)) await checkDestination(tx, line, destination, field);
    const { enabled, delay, timeout, confirm } = known ?? newFollowMeDestination;
    checked.push({ enabled, delay, timeout, confirm, order: index + 1, ...given, destination });
  }
  return checked
    .sort((a, b) => a.order - b.order)
    .map((entry, index) => ({ ...entry, destination: stored(entry.destination), order: index + 1 }));
}

async function takesMessages(tx: Tx, line: Line): Promise<boolean> {
  const query = tx.selectNoFrom(lineTakesMessages(sql.val(line.id)).as('takes'));
  return (await query.executeTakeFirstOrThrow()).takes;
}

/** Checks where an unanswered call ends, and returns where the ending `external` leads. */
async function checkedEnding(
  tx: Tx,
  line: Line,
  before: Settings,
  changes: Changes,
): Promise<Destination | null> {
  const field = 'no_answer_destination_extra';
  const { no_answer_destination: ending = before.no_answer_destination } = changes;
  const isNewEnding = ending !== before.no_answer_destination;
  if (isNewEnding && ending === 'voicemail' && !(await takesMessages(tx, line)))
    throw invalid({ no_answer_destination: 'This line has no voicemail box that is switched on.' });

  const to = await destinationMeant(
    tx,
    line,
    { destination: changes.external_destination, dialed: changes[field] },
    { destination: before.external_destination, dialed: before[field] },
    { destination: 'external_destination', dialed: field },
  );
  if (!to && ending === 'external') throw invalid({ [field]: 'Enter the number to forward to.' });
  if (to && (!isDeepStrictEqual(to, before.external_destination) || (isNewEnding && ending === 'external')))
    await checkDestination(tx, line, to, field);
  return to;
}
