import { defaultFeatures, defaultVoicemailPin } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { firstNames } from '../vocabulary';
import { chance, idOf, pick, weighted } from './dice';

export async function writeLines(tx: Tx): Promise<void> {
  // E-911 is kept on the primary number.
  const { e911, ...features } = defaultFeatures;
  await sql`
    insert into phone_lines (id, customer_id, mode, status, features, international_calling, created_at, updated_at)
    select id, customer_id,
           case when has_device then ${weighted('serial', 'mode', { voice_fax: 3, voice: 2 })}
                when is_business then ${weighted('serial', 'mode', { voice: 7, fax: 2, sip_trunk: 1 })}
                else 'voice' end::line_mode,
           case when customer_status = 'disabled' then 'disabled' else 'enabled' end::line_status,
           ${JSON.stringify(features)}, ${chance('serial', 'abroad', 20)}, created_at, created_at
      from seed_lines`.execute(tx);

  await sql`
    insert into voicemail_boxes (customer_id, phone_line_id, pin, timezone, created_at, updated_at)
    select customer_id, id, ${defaultVoicemailPin}, timezone, created_at, created_at from seed_lines`.execute(
    tx,
  );
  for (const table of ['call_forwarding', 'follow_me', 'speed_dial']) {
    await sql`
      insert into ${sql.id(table)} (id, customer_id, created_at, updated_at)
      select id, customer_id, created_at, created_at from seed_lines`.execute(tx);
  }
}

/** A business has an extension for each line. The larger ones have a ring group, and some a conference bridge. */
export async function writeDialPlans(tx: Tx): Promise<void> {
  await sql`
    insert into extensions (id, customer_id, extension, kind, phone_line_id, display_name, created_at, updated_at)
    select ${idOf('extension', 'serial')}, customer_id, (100 + seat)::text, 'line'::extension_kind, id,
           ${pick('serial', 'colleague', firstNames)}, created_at, created_at
      from seed_lines where is_business
    union all
    select ${idOf('ring group', 'serial')}, id, '500', 'ring_group', null,
           ${pick('serial', 'team', ['Sales', 'Support', 'Front desk', 'Billing'])}, created_at, created_at
      from seed_customers where lines >= 4
    union all
    select ${idOf('bridge', 'serial')}, id, '700', 'bridge', null, 'Conference room', created_at, created_at
      from seed_customers where lines = 5 and serial % 3 = 1`.execute(tx);

  await sql`
    insert into ring_groups (id, customer_id, strategy, timeout, member_ids, created_at, updated_at)
    select id, customer_id, ${weighted('hashtext(id::text)', 'strategy', { all: 6, in_order: 3, queue: 1 })}::ring_strategy,
           20, member_ids, created_at, updated_at
      from extensions
      join (select customer_id, array_agg(id order by extension) as member_ids
              from extensions where kind = 'line' group by 1) as members using (customer_id)
     where kind = 'ring_group'`.execute(tx);

  await sql`
    insert into conference_bridges (id, customer_id, created_at, updated_at)
    select id, customer_id, created_at, updated_at from extensions where kind = 'bridge'`.execute(tx);
}
