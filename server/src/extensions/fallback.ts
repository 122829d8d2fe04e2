// Where a ring group's unanswered calls go. `fallback` and `fallback_extension_id` are a view of that destination.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { checkDestination, customerAsOwner, destinationMeant, stored } from '../destinations/destinations';
import { type Destination } from '../destinations/schema';
import type { RingGroupChanges } from './schemas';

type Fallback = Pick<RingGroupChanges, 'fallback' | 'fallback_extension_id' | 'fallback_destination'>;

/** Of a row of `ring_groups`. */
export const fallbackExtensionId = sql`coalesce(
  (ring_groups.fallback ->> 'extension_id')::uuid, (shown_destination(ring_groups.fallback) ->> 'extension_id')::uuid)`;

export const fallbackKind = sql`case ring_groups.fallback ->> 'type'
  when 'hang_up' then 'busy' when 'line' then 'extension' when 'ring_group' then 'extension' when 'bridge' then 'extension'
  else ring_groups.fallback ->> 'type' end`;

/** What to store, or undefined if the request changes nothing of it. */
export async function checkedFallback(
  tx: Tx,
  group: { id: string; customer_id: string },
  given: Fallback,
  before: Fallback = { fallback: 'busy', fallback_extension_id: null },
): Promise<string | undefined> {
  const differs = (field: keyof Fallback): boolean =>
    given[field] !== undefined && !isDeepStrictEqual(given[field], before[field]);
  const field = differs('fallback_destination') ? 'fallback_destination' : 'fallback_extension_id';
  if (!differs(field) && !differs('fallback')) return undefined;

  const owner = customerAsOwner(group.customer_id);
  const to =
    field === 'fallback_destination'
      ? await destinationMeant(
          tx,
          owner,
          { destination: given[field] },
          {},
          { destination: field, dialed: field },
        )
      : await chosenByExtension(tx, group.customer_id, { ...before, ...given });
  if (!to) return undefined;
  if (to.id === group.id) throw invalid({ [field]: 'This is the same ring group, so calls would loop.' });
  await checkDestination(tx, owner, to, field);
  return JSON.stringify(stored(to));
}

/** With `busy` the extension is only remembered. */
async function chosenByExtension(
  tx: Tx,
  customer_id: string,
  { fallback, fallback_extension_id: id }: Fallback,
): Promise<Destination> {
  if (fallback === 'number') throw invalid({ fallback_destination: 'Enter the number to forward to.' });
  if (fallback === 'schedule' || fallback === 'menu')
    throw invalid({ fallback_destination: 'This field is required.' });
  if (fallback === 'busy' && !id) return { type: 'hang_up' };
  const entry = await tx
    .selectFrom('extensions')
    .select(['id', 'kind'])
    .where('customer_id', '=', customer_id)
    .where('id', '=', id ?? null)
    .executeTakeFirst();
  if (!entry || (fallback === 'voicemail' && entry.kind !== 'line'))
    throw invalid({ fallback_extension_id: "Must be one of this customer's line extensions." });
  const type = fallback === 'extension' ? entry.kind : fallback === 'voicemail' ? fallback : 'hang_up';
  return { type, id: entry.id, extension_id: entry.id };
}
