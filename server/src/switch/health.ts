import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { nullable, object, oneOf, timestamp } from '../core/schema';

/** A switch that is well asks at least every 25 seconds, and takes a change within one. */
export const patienceSeconds = 90;

export const SwitchHealth = object({
  state: oneOf(['ok', 'behind', 'silent', 'never_seen'], {
    description: `\`silent\`: not heard from, and \`behind\`: has not taken a change, for ${patienceSeconds} seconds`,
  }),
  since: nullable({
    ...timestamp(),
    description: 'When it was last heard from, or when the change was made',
  }),
});
export type SwitchHealth = Static<typeof SwitchHealth>;

/** Of every switch, by name. The transaction acts for the operator. One that never took a snapshot cannot be behind. */
export async function healthOfSwitches(tx: Tx): Promise<Map<string, SwitchHealth>> {
  const { rows } = await sql<{ name: string; state: SwitchHealth['state']; since: Date | null }>`
    select name, state, case state when 'behind' then waiting_since else last_seen_at end as since
      from switches
      left join lateral (
        select published_at as waiting_since from routing_documents
         where version > applied_version and reseller_id in (select reseller from homes() where switch_name = name)
         order by version limit 1) as oldest on true,
      lateral (select now() - make_interval(secs => ${patienceSeconds}) as deadline) as patience,
      lateral (select case when last_seen_at is null then 'never_seen' when last_seen_at < deadline then 'silent'
                           when waiting_since < deadline then 'behind' else 'ok' end as state) as verdict
     order by name`.execute(tx);
  return new Map(
    rows.map(({ name, state, since }) => [name, { state, since: since?.toISOString() ?? null }]),
  );
}

/** Of the switch that a reseller's phones are on. The transaction acts for the operator. */
export async function healthOfOwnSwitch(tx: Tx, partnerId: string): Promise<SwitchHealth> {
  const { name } = await tx
    .selectNoFrom(sql<string>`switch_of(${partnerId})`.as('name'))
    .executeTakeFirstOrThrow();
  return (await healthOfSwitches(tx)).get(name) ?? { state: 'never_seen', since: null };
}
