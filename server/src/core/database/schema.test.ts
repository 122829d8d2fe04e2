// Holds every migration to the rules on which tenancy and the audit log rest.
import { sql } from 'kysely';
import { createTestDatabase } from '../../testing/database';
import { appRole } from './appRole';

const { database, discard } = await createTestDatabase();
afterAll(discard);

/** Tables that belong to no partner. The application may at most read them. */
const globalTables = [
  'switch_changes',
  'attempts',
  'device_models',
  'migrations',
  'stale_documents',
  'stale_facts',
  'switch_events',
  'switch_media',
];
/** Tables of the installation. Only a transaction that acts for an operator may change them. */
const operatorTables =
  '^(remote|installation$|pending_upgrades$|switches$|reseller_homes$|routing_documents$|shell_files$)';
/** Copies that triggers keep of other tables. They have no rule for end users, so only staff may read them. */
const summaryTables = '_(summary|tally)$';
const staffOnly =
  '(partner_id = ( SELECT current_partner_id() AS current_partner_id WHERE (current_customer_id() IS NULL)))';
const namesPartner = String.raw`id = (\( SELECT )?current_partner_id\(\)`;
/** Tenant tables whose rows get no entries of their own in the audit log. */
const unaudited = [
  // The server's own bookkeeping.
  'audit_log',
  'carrier_orders',
  'carrier_syncs',
  'fax_mails',
  'idempotency_keys',
  'imports',
  'jobs',
  'password_links',
  'proof_codes',
  'recent_items',
  'sessions',
  // Added and removed with the row that refers to it, such as a greeting, which is audited.
  'files',
  'file_parts',
  // Follows from the settings, which are audited.
  'stale_phones',
  'destination_targets',
  // Each reading and renewal is audited as an act on its device.
  'provisioning_keys',
  // Follows from a change of the customer's user, which is audited.
  'account_holders',
  // Clearing a line and handing it over are recorded as actions on the line.
  'vacated_lines',
  // Follows from a change of the number's customer, which is audited.
  'former_line_addresses',
  'number_assignments',
  // An import of rates is audited as one act.
  'rate_imports',
  'rates',
  // Written by the job that mails. Sending by hand is recorded as an action on the document.
  'document_mailings',
  // Adding and revoking one are recorded as actions on its line.
  'softphones',
  // Holds only secrets. Turning two-step sign-in on or off is recorded as an action on the user.
  'authenticators',
  // Written by the switch, or by an import of call history, which is audited as one act.
  'bridge_calls',
  'call_legs',
  'calls',
  // Made by the server, of a voicemail.
  'text_messages',
  'transcripts',
  // Follow from subscriptions, calls and invoices.
  'accruals',
  'checkouts',
  'invoice_reminders',
  'document_counters',
  'fax_uses',
  'invoice_usage',
  'rating_queue',
  'rating_retries',
  'subscription_versions',
  'usage_records',
  // Follow from changes, which are audited.
  'deletions',
  'events',
  'kept_rows',
  'reverted_changes',
  'webhook_deliveries',
  // Applying and reverting are recorded as actions, and each row's change as its own.
  'bulk_changes',
  'bulk_rows',
  // Has a trigger of its own, which also records what no person did.
  'suspensions',
  // Measurements, which the server takes.
  'call_counts',
  'call_quality',
  'registration_changes',
  'device_samples',
  'page_views',
  'route_counts',
  'visit_counts',
  'visits',
];

const catalogue = sql`
  with relations as (select * from pg_class where relnamespace = 'public'::regnamespace),
  tenant_keys as (
    select attrelid as relation, attnum as position
      from pg_attribute join relations on relations.oid = attrelid
     where relkind in ('r', 'p') and attname = case relname when 'partners' then 'id' else 'partner_id' end),
  tenant_tables as (select * from relations join tenant_keys on relation = oid),
  other_tables as (
    select * from relations where relkind in ('r', 'p', 'm') and oid not in (select oid from tenant_tables))`;

const rules = {
  'belongs to no partner': sql`
    select relname from other_tables where relname <> all(${globalTables}) and relname !~ ${operatorTables}`,
  'can be changed without an operator': sql`
    select relname from other_tables
     where relname ~ ${operatorTables} and (not relrowsecurity or exists (
       select from pg_policy where polrelid = other_tables.oid and polcmd <> 'r'
          and pg_get_expr(coalesce(polwithcheck, polqual), polrelid) not like '%current_operator()%'))`,
  'is global but writable': sql`
    select relname from other_tables
     where relname = any(${globalTables}) and has_table_privilege(${appRole}, oid, 'insert, update, delete')
       and (not relrowsecurity or exists (select from pg_policy where polrelid = other_tables.oid and polcmd <> 'r'))`,
  'has row-level security off': sql`
    select relname from tenant_tables where not relrowsecurity`,
  'has no policy': sql`
    select relname from tenant_tables where oid not in (select polrelid from pg_policy)`,
  // Permissive policies add up, so a single one that forgets the partner opens the table.
  'has a policy that ignores the partner': sql`
    select relname from tenant_tables join pg_policy on polrelid = tenant_tables.oid
     where polpermissive and (pg_get_expr(polqual, polrelid) !~ ${namesPartner}
                           or pg_get_expr(polwithcheck, polrelid) !~ ${namesPartner})`,
  'is a summary but writable': sql`
    select relname from tenant_tables
     where relname ~ ${summaryTables} and (has_table_privilege(${appRole}, oid, 'truncate')
        or exists (select from pg_policy where polrelid = tenant_tables.oid and polcmd <> 'r'))`,
  'is a summary that others than staff can read': sql`
    select relname from tenant_tables join pg_policy on polrelid = tenant_tables.oid
     where relname ~ ${summaryTables} and polpermissive and polcmd in ('r', '*')
       and regexp_replace(pg_get_expr(polqual, polrelid), '[[:space:]]+', ' ', 'g') <> ${staffOnly}`,
  'is a foreign key without partner_id': sql`
    select conname from pg_constraint
      join tenant_keys ours on ours.relation = conrelid
      join tenant_keys theirs on theirs.relation = confrelid
     where contype = 'f' and confkey[array_position(conkey, ours.position)] is distinct from theirs.position`,
  'is not audited': sql`
    select relname from tenant_tables
     where relname <> all(${unaudited}) and relname !~ ${summaryTables}
       and oid not in (select tgrelid from pg_trigger where tgfoid = 'audit_change'::regproc and tgenabled <> 'D')`,
  'is a view without security_invoker': sql`
    select relname from relations
     where relkind = 'v' and not exists (
       select from pg_options_to_table(reloptions)
        where option_name = 'security_invoker' and option_value in ('true', 'on'))`,
  'is security definer without a fixed search_path': sql`
    select proname from pg_proc
     where pronamespace = 'public'::regnamespace and prosecdef
       and not exists (select from unnest(proconfig) as setting where setting like 'search_path=%pg_temp')`,
  'is security definer and open to every role': sql`
    select proname from pg_proc
     where pronamespace = 'public'::regnamespace and prosecdef and has_function_privilege('public', oid, 'execute')`,
};

async function faultsIn(db) {
  const faults = [];
  for (const [fault, offenders] of Object.entries(rules)) {
    const { rows } = await sql`${catalogue} ${offenders}`.execute(db);
    faults.push(...rows.map((row) => `${Object.values(row)[0]} ${fault}`));
  }
  return faults;
}

test('the schema keeps every rule', async () => {
  expect(await faultsIn(database.owner)).toEqual([]);
});

describe('the check', () => {
  const soundTable = `
    create table notes (id uuid primary key, partner_id uuid not null references partners, customer_id uuid,
      foreign key (partner_id, customer_id) references customers (partner_id, id));
    call isolate_tenants('notes');
    call track_changes('notes');`;
  const peek = `create function peek() returns int language sql security definer`;

  async function faultsAddedBy(statements) {
    const before = await faultsIn(database.owner);
    const tx = await database.owner.startTransaction().execute();
    try {
      await sql.raw(soundTable + statements).execute(tx);
      return (await faultsIn(tx)).filter((fault) => !before.includes(fault));
    } finally {
      await tx.rollback().execute();
    }
  }

  test.each([
    ['create table memos (id uuid)', 'memos belongs to no partner'],
    ['create materialized view memos as table notes', 'memos belongs to no partner'],
    ['alter table attempts disable row level security', 'attempts is global but writable'],
    ['create policy open on attempts using (true)', 'attempts is global but writable'],
    ['create policy open on remotes using (true)', 'remotes can be changed without an operator'],
    ['alter table notes disable row level security', 'notes has row-level security off'],
    ['drop policy tenant on notes', 'notes has no policy'],
    ['create policy open on notes for select using (true)', 'notes has a policy that ignores the partner'],
    [
      'create policy open on notes for insert with check (true)',
      'notes has a policy that ignores the partner',
    ],
    [
      'create policy open on notes for select using (partner_id = (select partner_id))',
      'notes has a policy that ignores the partner',
    ],
    ['create policy open on stale_facts for insert with check (true)', 'stale_facts is global but writable'],
    [
      'create policy open on devices_tally for delete using (partner_id = current_partner_id())',
      'devices_tally is a summary but writable',
    ],
    [
      'create policy open on devices_summary for select using (partner_id = current_partner_id())',
      'devices_summary is a summary that others than staff can read',
    ],
    [
      'alter table notes add user_id uuid references users',
      'notes_user_id_fkey is a foreign key without partner_id',
    ],
    ['drop trigger audit on notes', 'notes is not audited'],
    ['create view all_notes as table notes', 'all_notes is a view without security_invoker'],
    [`${peek} return 1`, 'peek is security definer without a fixed search_path'],
    [
      `${peek} set search_path = public, pg_temp return 1; grant execute on function peek to public`,
      'peek is security definer and open to every role',
    ],
  ])('catches "%s"', async (statements, fault) => {
    expect(await faultsAddedBy(statements)).toEqual([fault]);
  });
});
