-- The whole schema, to read. "npm run generate" writes it from server/migrations and server/summaries.

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;

CREATE TYPE addon_charge_type AS ENUM (
    'recurring',
    'non_recurring'
);

CREATE TYPE addon_interval_unit AS ENUM (
    'day',
    'week',
    'month',
    'year'
);

CREATE TYPE addon_type AS ENUM (
    'local_number',
    'tollfree_number',
    'international_number',
    'dedicated_fax_line',
    'fax_to_email',
    'device_rental',
    'device_purchase',
    'number_porting',
    'second_line',
    'minute_package',
    'calling_features'
);

CREATE TYPE addon_usage AS ENUM (
    'on_off',
    'quantity'
);

CREATE TYPE address_status AS ENUM (
    'enabled',
    'deleted'
);

CREATE TYPE audio_encryption AS ENUM (
    'none',
    'sent',
    'in_use',
    'withdrawn'
);

CREATE TYPE blocking_action AS ENUM (
    'voicemail',
    'reject',
    'busy',
    'hold'
);

CREATE TYPE blocking_category AS ENUM (
    'personal',
    'telemarketer',
    'phone_survey',
    'robocaller',
    'political_org',
    'collection_org',
    'other'
);

CREATE TYPE bridge_status AS ENUM (
    'enabled',
    'disabled'
);

CREATE TYPE call_cost_type AS ENUM (
    'local',
    'tollfree',
    'international',
    'premium'
);

CREATE TYPE call_direction AS ENUM (
    'inbound',
    'outbound',
    'local'
);

CREATE TYPE call_result AS ENUM (
    'unknown',
    'missed',
    'voicemail',
    'rejected',
    'blocked',
    'connected',
    'no_answer',
    'busy',
    'international_disabled',
    'fax_send_error',
    'fax_receipt_error',
    'fax_sent',
    'fax_received',
    'call_failed',
    'internal_error',
    'device_offline',
    'restricted_number',
    'hangup',
    'international_restriction',
    'poor_line_quality'
);

CREATE TYPE call_side AS ENUM (
    'caller',
    'callee'
);

CREATE TYPE call_tally AS (
	partner_id uuid,
	start_time timestamp with time zone,
	direction call_direction,
	result call_result,
	weight integer,
	import_id uuid
);

CREATE TYPE call_type AS ENUM (
    'voice',
    'fax'
);

CREATE TYPE caller_id_mode AS ENUM (
    'primary_number',
    'assigned_number',
    'custom_number',
    'blocked_number'
);

CREATE TYPE carrier_sync_status AS ENUM (
    'running',
    'done',
    'failed'
);

CREATE TYPE catalogue_status AS ENUM (
    'active',
    'archived'
);

CREATE TYPE charge_model AS ENUM (
    'flat_fee',
    'per_unit'
);

CREATE TYPE cnam_listing AS ENUM (
    'pending',
    'listed',
    'failed',
    'not_set_up'
);

CREATE TYPE coupon_constraint AS ENUM (
    'none',
    'all',
    'specific'
);

CREATE TYPE coupon_duration AS ENUM (
    'one_time',
    'forever',
    'limited_period'
);

CREATE TYPE coupon_target AS ENUM (
    'invoice_amount',
    'each_specified_item'
);

CREATE TYPE customer_status AS ENUM (
    'enabled',
    'disabled',
    'suspended',
    'pending',
    'deleted'
);

CREATE TYPE customer_type AS ENUM (
    'personal',
    'business'
);

CREATE DOMAIN destination AS jsonb
	CONSTRAINT destination_check CHECK (((VALUE ->> 'type'::text) = ANY (ARRAY['number'::text, 'line'::text, 'voicemail'::text, 'ring_group'::text, 'queue'::text, 'bridge'::text, 'schedule'::text, 'menu'::text, 'hang_up'::text])));

CREATE TYPE device_order_status AS ENUM (
    'submitted',
    'received',
    'cancelled'
);

CREATE TYPE device_status AS ENUM (
    'unassigned',
    'enabled',
    'disabled',
    'deleted'
);

CREATE TYPE discount_type AS ENUM (
    'fixed_amount',
    'percentage'
);

CREATE TYPE e911_status AS ENUM (
    'disabled',
    'pending',
    'active',
    'failed'
);

CREATE TYPE extension_kind AS ENUM (
    'line',
    'ring_group',
    'bridge'
);

CREATE TYPE fax_delivery AS ENUM (
    'queued',
    'sending',
    'delivered',
    'failed',
    'cancelled'
);

CREATE TYPE fax_direction AS ENUM (
    'inbound',
    'outbound'
);

CREATE TYPE filing_status AS ENUM (
    'sending',
    'cancelling',
    'draft',
    'filed',
    'cancel_pending'
);

CREATE TYPE follow_me_caller_id AS ENUM (
    'caller',
    'line'
);

CREATE TYPE follow_me_ending AS ENUM (
    'busy',
    'voicemail',
    'external'
);

CREATE TYPE import_status AS ENUM (
    'checking',
    'writing',
    'done',
    'failed'
);

CREATE TYPE incoming_fax_mode AS ENUM (
    'none',
    'intercept',
    'machine'
);

CREATE TYPE invoice_status AS ENUM (
    'draft',
    'open',
    'paid',
    'void',
    'uncollectible'
);

CREATE TYPE line_mode AS ENUM (
    'voice_fax',
    'voice',
    'fax',
    'sip_trunk'
);

CREATE TYPE line_status AS ENUM (
    'enabled',
    'disabled'
);

CREATE TYPE media_handling AS ENUM (
    'default',
    'bypass'
);

CREATE TYPE message_status AS ENUM (
    'new',
    'deleted'
);

CREATE TYPE number_proof AS ENUM (
    'none',
    'predates_proof',
    'carrier',
    'code',
    'operator',
    'only_reseller'
);

CREATE TYPE number_status AS ENUM (
    'pending',
    'reseller_inventory',
    'enabled',
    'disabled',
    'ported_out',
    'deleted'
);

CREATE TYPE number_type AS ENUM (
    'local',
    'tollfree',
    'international',
    'external'
);

CREATE TYPE number_usage AS ENUM (
    'unassigned',
    'primary_number',
    'virtual_number'
);

CREATE TYPE plan_interval_unit AS ENUM (
    'week',
    'month',
    'year'
);

CREATE TYPE port_direction AS ENUM (
    'in',
    'out'
);

CREATE TYPE port_order_status AS ENUM (
    'submitted',
    'confirmed',
    'rejected',
    'completed',
    'cancelled'
);

CREATE TYPE port_status AS ENUM (
    'available',
    'enabled',
    'disabled'
);

CREATE TYPE recent_kind AS ENUM (
    'customer',
    'line',
    'device',
    'number'
);

CREATE TYPE registration AS (
	username text,
	ip text,
	port integer,
	proto text,
	user_agent text,
	expires_at timestamp(3) with time zone
);

CREATE TYPE ring_strategy AS ENUM (
    'all',
    'in_order',
    'queue'
);

CREATE TYPE sip_transport AS ENUM (
    'UDP',
    'TCP',
    'TLS'
);

CREATE TYPE staff_role AS ENUM (
    'owner',
    'support',
    'billing',
    'read_only'
);

CREATE TYPE support_resource_kind AS ENUM (
    'video',
    'webinar'
);

CREATE TYPE text_status AS ENUM (
    'waiting',
    'unconfirmed',
    'sent',
    'delivered',
    'simulated',
    'failed',
    'opted_out',
    'limited'
);

CREATE TYPE voicemail_audio AS ENUM (
    'no',
    'attachment',
    'download_link',
    'listen_link'
);

CREATE TYPE voicemail_status AS ENUM (
    'enabled',
    'disabled'
);

CREATE FUNCTION current_partner_id() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('app.partner_id'::text, true), ''::text))::uuid;

CREATE FUNCTION current_switch() RETURNS text
    LANGUAGE sql STABLE
    RETURN COALESCE(NULLIF(current_setting('app.switch'::text, true), ''::text), 'default'::text);

CREATE TABLE reseller_homes (
    reseller_id uuid NOT NULL,
    switch_name text DEFAULT 'default'::text NOT NULL,
    former_switch text,
    moved_at timestamp(3) with time zone,
    trunk text
);

CREATE FUNCTION is_served(reseller uuid, at timestamp with time zone DEFAULT 'infinity'::timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT ((reseller_homes.switch_name = current_switch()) OR COALESCE(((reseller_homes.former_switch = current_switch()) AND (is_served.at < reseller_homes.moved_at) AND (reseller_homes.moved_at > (now() - '30 days'::interval))), false)) FROM reseller_homes WHERE (reseller_homes.reseller_id = is_served.reseller)), (current_switch() = 'default'::text));

CREATE TABLE jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    kind text NOT NULL,
    payload jsonb NOT NULL,
    run_at timestamp(3) with time zone DEFAULT clock_timestamp(),
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    key text,
    is_running boolean DEFAULT false NOT NULL,
    subject text,
    reason text,
    given_up_at timestamp(3) with time zone
);

CREATE FUNCTION acknowledge_switch_commands(ids uuid[]) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM jobs
   WHERE ((jobs.kind = 'switch_command'::text) AND (jobs.id = ANY (acknowledge_switch_commands.ids)) AND is_served(jobs.partner_id));
END;

CREATE FUNCTION acts_as(capacity text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN COALESCE((current_setting('app.acts_as'::text, true) = capacity), false);

CREATE TABLE call_counts (
    partner_id uuid NOT NULL,
    quarter timestamp with time zone NOT NULL,
    inbound integer NOT NULL,
    outbound integer NOT NULL,
    local integer NOT NULL,
    missed integer NOT NULL,
    import_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);

CREATE FUNCTION add_call_tallies(tallies call_tally[]) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO call_counts (partner_id, quarter, inbound, outbound, local, missed, import_id)  SELECT change.partner_id,
             change.quarter,
             change.inbound,
             change.outbound,
             change.local,
             change.missed,
             change.import_id
            FROM ( SELECT unnest.partner_id,
                     date_bin('00:15:00'::interval, unnest.start_time, '1970-01-01 00:00:00+00'::timestamp with time zone) AS quarter,
                     sum((unnest.weight * ((unnest.direction = 'inbound'::call_direction))::integer)) AS inbound,
                     sum((unnest.weight * ((unnest.direction = 'outbound'::call_direction))::integer)) AS outbound,
                     sum((unnest.weight * ((unnest.direction = 'local'::call_direction))::integer)) AS local,
                     sum((unnest.weight * ((unnest.result = 'missed'::call_result))::integer)) AS missed,
                     COALESCE(unnest.import_id, '00000000-0000-0000-0000-000000000000'::uuid) AS import_id
                    FROM unnest(add_call_tallies.tallies) unnest(partner_id, start_time, direction, result, weight, import_id)
                   GROUP BY unnest.partner_id, (date_bin('00:15:00'::interval, unnest.start_time, '1970-01-01 00:00:00+00'::timestamp with time zone)), COALESCE(unnest.import_id, '00000000-0000-0000-0000-000000000000'::uuid)) change
           WHERE ((change.inbound <> 0) OR (change.outbound <> 0) OR (change.local <> 0) OR (change.missed <> 0))
           ORDER BY change.partner_id, change.quarter, change.import_id ON CONFLICT(partner_id, quarter, import_id) DO UPDATE SET inbound = (call_counts.inbound + excluded.inbound), outbound = (call_counts.outbound + excluded.outbound), local = (call_counts.local + excluded.local), missed = (call_counts.missed + excluded.missed);
END;

CREATE FUNCTION quarter_of(moment timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN date_bin('00:15:00'::interval, moment, '1970-01-01 00:00:00+00'::timestamp with time zone);

CREATE TABLE visit_counts (
    partner_id uuid NOT NULL,
    quarter timestamp with time zone NOT NULL,
    sessions integer NOT NULL,
    views integer NOT NULL,
    seconds numeric NOT NULL
);

CREATE TABLE visits (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid,
    started_at timestamp(3) with time zone NOT NULL,
    last_seen_at timestamp(3) with time zone NOT NULL
);

CREATE FUNCTION add_visit_counts(visit visits, sessions integer, views integer, lasted interval) RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO visit_counts AS counted (partner_id, quarter, sessions, views, seconds)
   VALUES ((add_visit_counts.visit).partner_id, quarter_of((add_visit_counts.visit).started_at), add_visit_counts.sessions, add_visit_counts.views, EXTRACT(epoch FROM add_visit_counts.lasted)) ON CONFLICT(partner_id, quarter) DO UPDATE SET sessions = (counted.sessions + excluded.sessions), views = (counted.views + excluded.views), seconds = (counted.seconds + excluded.seconds);
END;

CREATE FUNCTION current_operator() RETURNS text
    LANGUAGE sql STABLE
    RETURN NULLIF(current_setting('app.operator'::text, true), ''::text);

CREATE TABLE partners (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    initials text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    subscriptions_enabled boolean DEFAULT true NOT NULL,
    color text,
    logo_id uuid,
    login_host text,
    support_email text,
    default_type customer_type DEFAULT 'personal'::customer_type NOT NULL,
    default_currency text DEFAULT 'USD'::text NOT NULL,
    default_language text DEFAULT 'en'::text NOT NULL,
    default_timezone text DEFAULT 'US/Central'::text NOT NULL,
    default_country text DEFAULT 'US'::text NOT NULL,
    default_state text DEFAULT 'TX'::text,
    default_portal_access boolean DEFAULT true NOT NULL,
    random_voicemail_pin boolean DEFAULT true NOT NULL,
    notification_emails text[] DEFAULT '{}'::text[] NOT NULL,
    notification_events text[] DEFAULT '{}'::text[] NOT NULL,
    porting_enabled boolean DEFAULT true NOT NULL,
    device_orders_enabled boolean DEFAULT true NOT NULL,
    sales_email text,
    login_host_proven boolean DEFAULT false NOT NULL,
    keep_calls_days integer,
    keep_recordings_days integer,
    require_two_step boolean DEFAULT false NOT NULL,
    CONSTRAINT only_a_host_is_proven CHECK (((login_host IS NOT NULL) OR (NOT login_host_proven))),
    CONSTRAINT partners_keep_calls_days_check CHECK ((keep_calls_days > 0)),
    CONSTRAINT partners_keep_recordings_days_check CHECK ((keep_recordings_days > 0))
);

CREATE FUNCTION all_hosts() RETURNS TABLE(host text, proven boolean, partner_id uuid, partner_name text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT partners.login_host,
     partners.login_host_proven,
     partners.id,
     partners.name
    FROM partners
   WHERE ((partners.login_host IS NOT NULL) AND (current_operator() IS NOT NULL))
   ORDER BY partners.login_host, partners.created_at;
END;

CREATE FUNCTION all_partners() RETURNS TABLE(id uuid, name text, created_at timestamp with time zone)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT partners.id,
     partners.name,
     partners.created_at
    FROM partners
   WHERE (current_operator() IS NOT NULL)
   ORDER BY partners.created_at, partners.id;
END;

CREATE FUNCTION search_key(text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN regexp_replace(translate(lower(NORMALIZE($1, NFKD)), 'øØłŁđĐı'::text, 'oollddi'::text), '[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u02b9-\u036f\u2000-\u206f]'::text, ''::text, 'g'::text);

CREATE TABLE invoices (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    currency text NOT NULL,
    status invoice_status DEFAULT 'draft'::invoice_status NOT NULL,
    sequence integer,
    number text,
    bill_to jsonb DEFAULT '{}'::jsonb NOT NULL,
    seller jsonb DEFAULT '{}'::jsonb NOT NULL,
    lines jsonb DEFAULT '[]'::jsonb NOT NULL,
    taxes jsonb DEFAULT '[]'::jsonb NOT NULL,
    tax_bases jsonb DEFAULT '{}'::jsonb NOT NULL,
    is_tax_known boolean DEFAULT false NOT NULL,
    fee_months text[] DEFAULT '{}'::text[] NOT NULL,
    warnings text[] DEFAULT '{}'::text[] NOT NULL,
    subtotal bigint DEFAULT 0 NOT NULL,
    tax bigint DEFAULT 0 NOT NULL,
    total bigint GENERATED ALWAYS AS ((subtotal + tax)) STORED NOT NULL,
    amount_credited bigint DEFAULT 0 NOT NULL,
    amount_paid bigint DEFAULT 0 NOT NULL,
    amount_due bigint DEFAULT 0 NOT NULL,
    issued_at timestamp(3) with time zone,
    due_at timestamp(3) with time zone,
    written_off_at timestamp(3) with time zone,
    voided_at timestamp(3) with time zone,
    search text GENERATED ALWAYS AS (((((search_key(COALESCE(number, ''::text)) || ' '::text) || search_key(COALESCE((bill_to ->> 'name'::text), ''::text))) || ' '::text) || COALESCE((bill_to ->> 'account_number'::text), ''::text))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT all_but_drafts_are_numbered CHECK ((num_nulls(sequence, number, issued_at, due_at) =
CASE status
    WHEN 'draft'::invoice_status THEN 4
    ELSE 0
END)),
    CONSTRAINT invoices_amount_due_check CHECK ((amount_due >= 0))
);

CREATE FUNCTION owed_by(customer uuid, in_currency text) RETURNS TABLE(amount double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT (COALESCE(sum((
         CASE invoices.status
             WHEN 'void'::invoice_status THEN (0)::bigint
             ELSE (invoices.total - invoices.amount_credited)
         END - invoices.amount_paid)), (0)::numeric))::double precision AS "coalesce"
    FROM invoices
   WHERE ((invoices.customer_id = owed_by.customer) AND (invoices.currency = owed_by.in_currency) AND (invoices.status <> 'draft'::invoice_status));
END;

CREATE FUNCTION amount_owed(customer uuid, in_currency text) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN (SELECT owed_by.amount FROM owed_by(amount_owed.customer, amount_owed.in_currency) owed_by(amount));

CREATE FUNCTION audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  secrets constant text[] := tg_argv[0];
  old_row constant jsonb := to_jsonb(old);
  new_row constant jsonb := to_jsonb(new);
  subject constant jsonb := coalesce(new_row, old_row);
  was jsonb;
  became jsonb;
begin
  select jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else old_row -> key end),
         jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else new_row -> key end)
    into was, became
    from jsonb_object_keys(subject) as key
   where key not in ('id', 'partner_id', 'search', 'created_at', 'updated_at')
     and coalesce(old_row -> key, 'null') <> coalesce(new_row -> key, 'null');

  if became is not null then
    insert into audit_log (customer_id, phone_line_id, action, resource, resource_id, before, after)
    values (
      case when tg_table_name = 'customers' then subject ->> 'id'
           else coalesce(new_row ->> 'customer_id', old_row ->> 'customer_id') end::uuid,
      coalesce(new_row ->> 'phone_line_id', old_row ->> 'phone_line_id')::uuid,
      case tg_op when 'INSERT' then 'create' else lower(tg_op) end,
      tg_table_name,
      (subject ->> 'id')::uuid,
      case when tg_op <> 'INSERT' then was end,
      case when tg_op <> 'DELETE' then became end);
  end if;
  return null;
end $$;

CREATE FUNCTION audit_inserts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
declare
  secrets constant text[] := tg_argv[0];
  actor constant text := current_actor_name();
begin
  insert into audit_log (actor_name, customer_id, phone_line_id, action, resource, resource_id, after)
  select actor, (subject ->> case tg_table_name when 'customers' then 'id' else 'customer_id' end)::uuid,
         (subject ->> 'phone_line_id')::uuid, 'create', tg_table_name, (subject ->> 'id')::uuid, became
    from (select to_jsonb(added) as subject from added offset 0) as subjects,
         lateral (select jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else value end) as became
                    from jsonb_each(subject - '{id, partner_id, search, created_at, updated_at}'::text[])
                   where value <> 'null') as given
   where became is not null;
  return null;
end $$;

CREATE PROCEDURE audit_rows(IN target regclass, IN secrets text[])
    LANGUAGE plpgsql
    AS $_$
begin
  execute format(
    'create trigger audit_inserts after insert on %1$s referencing new table as added for each statement
       when (current_user_id() is not null) execute function audit_inserts(%2$L);
     create or replace trigger audit after update or delete on %1$s for each row
       when (current_user_id() is not null) execute function audit_change(%2$L)',
    target, secrets);
end $_$;

CREATE FUNCTION audit_suspension() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  insert into audit_log (user_id, actor_name, customer_id, action, resource, resource_id, before, after)
  values (coalesce(current_user_id(), new.partner_id), coalesce(current_actor_name(), 'Patchbay'), new.customer_id,
          case tg_op when 'INSERT' then 'create' else 'update' end, 'suspensions', new.id,
          case tg_op when 'UPDATE' then jsonb_build_object('status', old.status) end,
          jsonb_build_object('status', new.status) || case tg_op when 'INSERT'
            then jsonb_build_object('invoice_id', new.invoice_id, 'starts_at', new.starts_at) else '{}' end);
  return null;
end $$;

CREATE FUNCTION billed_quantity(used integer, first integer, later integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (used = 0) THEN (0 * first) ELSE (first + ((((GREATEST((used - first), 0) + later) - 1) / later) * later)) END;

CREATE FUNCTION brand_for_host(host text) RETURNS TABLE(name text, initials text, color text, logo_id uuid, support_email text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT partners.name,
     partners.initials,
     partners.color,
     partners.logo_id,
     partners.support_email
    FROM partners
   WHERE ((partners.login_host = brand_for_host.host) AND partners.login_host_proven);
END;

CREATE FUNCTION calling_line(call_id text, endpoint text) RETURNS uuid
    LANGUAGE plpgsql STABLE
    AS $_$
begin
  if endpoint = 'fax' and call_id ~ '^fax-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return (select phone_line_id from fax_messages where id = (select fax_of_command(substr(call_id, 5)::uuid)));
  end if;
  return coalesce((select phone_line_id from ports where sip_username = endpoint),
                  (select id from line_accounts where sip_username = endpoint),
                  (select phone_line_id from softphones where sip_username = endpoint));
end $_$;

CREATE FUNCTION is_only_reseller(reseller uuid) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (NOT (EXISTS (SELECT FROM partners WHERE (partners.id <> is_only_reseller.reseller))));

CREATE FUNCTION is_proven(proof number_proof) RETURNS boolean
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (proof <> ALL (ARRAY['none'::number_proof, 'predates_proof'::number_proof]));

CREATE FUNCTION is_reached(proof number_proof, holder uuid, caller uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (is_proven(proof) OR CASE WHEN (caller IS NULL) THEN ((proof = 'predates_proof'::number_proof) OR is_only_reseller(holder)) ELSE (holder = caller) END);

CREATE TABLE number_assignments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    number_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    ended_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE phone_numbers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    phone_line_id uuid,
    number text NOT NULL,
    number_display text NOT NULL,
    number_national text NOT NULL,
    type number_type NOT NULL,
    status number_status DEFAULT 'pending'::number_status NOT NULL,
    usage number_usage DEFAULT 'unassigned'::number_usage NOT NULL,
    ported_in boolean DEFAULT false NOT NULL,
    friendly_name text,
    cnam text,
    country text NOT NULL,
    state text,
    city text,
    rate_center text,
    lata text,
    area_code text,
    aging_until timestamp(3) with time zone,
    releasing boolean DEFAULT false NOT NULL,
    e911enabled boolean DEFAULT false NOT NULL,
    e911address_id uuid,
    e911_status e911_status DEFAULT 'disabled'::e911_status NOT NULL,
    e911_error text,
    e911_revision integer DEFAULT 0 NOT NULL,
    search text GENERATED ALWAYS AS (((((((number || ' '::text) || search_key(COALESCE(friendly_name, ''::text))) || ' '::text) || search_key(COALESCE(city, ''::text))) || ' '::text) || search_key(COALESCE(rate_center, ''::text)))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    extension_id uuid,
    port_order_id uuid,
    order_error text,
    proof number_proof DEFAULT 'none'::number_proof NOT NULL,
    destination destination,
    cnam_listing cnam_listing,
    cnam_error text,
    e911_fallback_id uuid,
    e911_update_error text,
    CONSTRAINT a_number_leads_to_one_place CHECK (((extension_id IS NULL) OR ((customer_id IS NOT NULL) AND (phone_line_id IS NULL)))),
    CONSTRAINT an_external_number_is_only_a_caller_id CHECK (((type <> 'external'::number_type) OR ((phone_line_id IS NULL) AND (NOT e911enabled)))),
    CONSTRAINT e911_status_follows_the_switch CHECK ((e911enabled = (e911_status <> 'disabled'::e911_status))),
    CONSTRAINT inventory_has_no_customer CHECK (((status <> 'reseller_inventory'::number_status) OR (customer_id IS NULL))),
    CONSTRAINT no_e911_without_an_address CHECK (((NOT e911enabled) OR (e911address_id IS NOT NULL))),
    CONSTRAINT only_a_customers_number_has_a_line_or_address CHECK (((customer_id IS NOT NULL) OR ((phone_line_id IS NULL) AND (e911address_id IS NULL)))),
    CONSTRAINT only_a_customers_number_leads_somewhere CHECK (((destination IS NULL) OR (customer_id IS NOT NULL))),
    CONSTRAINT phone_numbers_cnam_check CHECK (((cnam = upper(cnam)) AND (length(cnam) <= 15))),
    CONSTRAINT phone_numbers_number_check CHECK ((number ~ '^[1-9][0-9]{6,14}$'::text)),
    CONSTRAINT unassigned_means_no_line CHECK (((usage = 'unassigned'::number_usage) = (phone_line_id IS NULL)))
);

CREATE FUNCTION holder_of_number(digits text, held_at timestamp with time zone, caller uuid) RETURNS TABLE(partner_id uuid, customer_id uuid, phone_line_id uuid)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT numbers.partner_id,
     held.customer_id,
         CASE
             WHEN ((held.ended_at IS NULL) AND (held.id IS NOT NULL)) THEN numbers.phone_line_id
             ELSE NULL::uuid
         END AS "case"
    FROM (( SELECT phone_numbers.id,
             phone_numbers.partner_id,
             phone_numbers.phone_line_id,
             phone_numbers.status,
             phone_numbers.proof
            FROM phone_numbers
           WHERE ((phone_numbers.number = holder_of_number.digits) AND (phone_numbers.status <> ALL (ARRAY['pending'::number_status, 'ported_out'::number_status, 'deleted'::number_status])) AND (phone_numbers.type <> 'external'::number_type))
         UNION ALL
          SELECT phone_numbers.id,
             phone_numbers.partner_id,
             phone_numbers.phone_line_id,
             phone_numbers.status,
             phone_numbers.proof
            FROM phone_numbers
           WHERE ((phone_numbers.number = holder_of_number.digits) AND (phone_numbers.status = 'deleted'::number_status))) numbers
      LEFT JOIN number_assignments held ON (((held.number_id = numbers.id) AND (held.started_at <= holder_of_number.held_at) AND (holder_of_number.held_at < COALESCE(held.ended_at, 'infinity'::timestamp with time zone)))))
   WHERE (((held.id IS NOT NULL) OR (numbers.status <> 'deleted'::number_status)) AND is_reached(numbers.proof, numbers.partner_id, holder_of_number.caller) AND is_served(numbers.partner_id, holder_of_number.held_at))
   ORDER BY (is_proven(numbers.proof)) DESC, (held.id IS NULL)
  LIMIT 1;
END;

CREATE TABLE calls (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    phone_line_id uuid,
    switch_call_id text NOT NULL,
    side call_side NOT NULL,
    direction call_direction NOT NULL,
    type call_type DEFAULT 'voice'::call_type NOT NULL,
    cost_type call_cost_type DEFAULT 'local'::call_cost_type NOT NULL,
    number text,
    from_number text,
    from_name text,
    caller_id_number text,
    to_number text,
    sip_to_user text,
    forwarded_to text,
    start_time timestamp(3) with time zone NOT NULL,
    answered_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone,
    duration integer DEFAULT 0 NOT NULL,
    result call_result DEFAULT 'unknown'::call_result NOT NULL,
    cause text,
    sip_code integer,
    codec text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    recording_id uuid,
    search text GENERATED ALWAYS AS (((((((COALESCE(from_number, ''::text) || ' '::text) || COALESCE(to_number, ''::text)) || ' '::text) || COALESCE(forwarded_to, ''::text)) || ' '::text) || search_key(COALESCE(from_name, ''::text)))) STORED,
    extension_id uuid,
    import_id uuid,
    CONSTRAINT calls_duration_check CHECK ((duration >= 0))
);

CREATE TABLE phone_lines (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    mode line_mode DEFAULT 'voice_fax'::line_mode NOT NULL,
    status line_status DEFAULT 'enabled'::line_status NOT NULL,
    call_paths integer DEFAULT 1 NOT NULL,
    outbound_caller_id_mode caller_id_mode DEFAULT 'primary_number'::caller_id_mode NOT NULL,
    outbound_caller_id text,
    features jsonb NOT NULL,
    do_not_disturb boolean DEFAULT false NOT NULL,
    block_anonymous boolean DEFAULT false NOT NULL,
    call_screen boolean DEFAULT false NOT NULL,
    record_inbound boolean DEFAULT false NOT NULL,
    record_outbound boolean DEFAULT false NOT NULL,
    record_ondemand boolean DEFAULT false NOT NULL,
    international_calling boolean DEFAULT false NOT NULL,
    enhanced_caller_id boolean DEFAULT false NOT NULL,
    ringback_region text DEFAULT 'US'::text NOT NULL,
    default_area_code text,
    sip_force_contact boolean DEFAULT true NOT NULL,
    sip_sticky_contact boolean DEFAULT true NOT NULL,
    sip_force_ping boolean DEFAULT true NOT NULL,
    sip_force_expires boolean DEFAULT false NOT NULL,
    sip_force_expires_value integer,
    sip_media_handling media_handling DEFAULT 'default'::media_handling NOT NULL,
    incoming_fax_mode incoming_fax_mode DEFAULT 'none'::incoming_fax_mode NOT NULL,
    fax_emails text[] DEFAULT '{}'::text[] NOT NULL,
    incoming_fax_notify_by_email boolean DEFAULT false NOT NULL,
    incoming_fax_notify_by_email_attach boolean DEFAULT true NOT NULL,
    incoming_fax_notify_by_portal boolean DEFAULT true NOT NULL,
    incoming_fax_mode_machine_sf boolean DEFAULT false NOT NULL,
    incoming_fax_mode_machine_t38 boolean DEFAULT true NOT NULL,
    incoming_fax_mode_machine_t38_reinvite boolean DEFAULT false NOT NULL,
    outgoing_fax_web_enabled boolean DEFAULT true NOT NULL,
    outgoing_fax_email2fax boolean DEFAULT false NOT NULL,
    outgoing_fax_machine boolean DEFAULT true NOT NULL,
    outgoing_fax_machine_sf boolean DEFAULT false NOT NULL,
    outgoing_fax_machine_t38 boolean DEFAULT true NOT NULL,
    outgoing_fax_machine_t38_reinvite boolean DEFAULT false NOT NULL,
    outgoing_fax_machine_disable_ecm boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    premium_calling boolean DEFAULT false NOT NULL,
    name text,
    announce_recording boolean DEFAULT true NOT NULL,
    unconfirmed_settings text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT a_chosen_caller_id_has_a_number CHECK (((outbound_caller_id_mode = ANY (ARRAY['primary_number'::caller_id_mode, 'blocked_number'::caller_id_mode])) OR (outbound_caller_id IS NOT NULL))),
    CONSTRAINT a_forced_expiry_has_a_value CHECK (((sip_force_expires_value IS NOT NULL) OR (NOT sip_force_expires))),
    CONSTRAINT fax_mail_has_a_recipient CHECK (((fax_emails <> '{}'::text[]) OR (NOT incoming_fax_notify_by_email))),
    CONSTRAINT only_a_trunk_has_several_call_paths CHECK (((mode = 'sip_trunk'::line_mode) OR (call_paths = 1))),
    CONSTRAINT phone_lines_call_paths_check CHECK (((call_paths >= 1) AND (call_paths <= 20)))
);

CREATE FUNCTION call_parties(starts jsonb) RETURNS TABLE(call_id text, side call_side, partner_id uuid, customer_id uuid, phone_line_id uuid, number text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 WITH started AS (
          SELECT entry.call_id,
             entry.endpoint,
             entry.from_number,
             entry.to_number,
             entry.start_time,
             entry.trunk_of,
             (EXISTS ( SELECT
                    FROM calls
                   WHERE (calls.switch_call_id = entry.call_id)
                  OFFSET 0)) AS is_logged,
             calling_line(entry.call_id, entry.endpoint) AS line_id
            FROM jsonb_to_recordset(call_parties.starts) entry(call_id text, endpoint text, from_number text, to_number text, start_time timestamp with time zone, trunk_of uuid)
         ), callers AS (
          SELECT started.call_id,
             phone_lines.partner_id,
             phone_lines.customer_id,
             phone_lines.id AS phone_line_id,
             ( SELECT phone_numbers.number
                    FROM phone_numbers
                   WHERE ((phone_numbers.phone_line_id = started.line_id) AND (phone_numbers.usage = 'primary_number'::number_usage))) AS number
            FROM (started
              JOIN phone_lines ON ((phone_lines.id = started.line_id)))
           WHERE ((NOT started.is_logged) AND is_served(phone_lines.partner_id, started.start_time))
         UNION ALL
          SELECT started.call_id,
             holder.partner_id,
             holder.customer_id,
             holder.phone_line_id,
             started.from_number
            FROM (started
              CROSS JOIN LATERAL holder_of_number(started.from_number, started.start_time, NULL::uuid) holder(partner_id, customer_id, phone_line_id))
           WHERE ((NOT started.is_logged) AND (started.line_id IS NULL) AND (started.endpoint <> 'trunk'::text))
         )
  SELECT started.call_id,
     logged.side,
     logged.partner_id,
     logged.customer_id,
     logged.phone_line_id,
     logged.number
    FROM (started
      CROSS JOIN LATERAL ( SELECT calls.side,
             calls.partner_id,
             calls.customer_id,
             calls.phone_line_id,
             calls.number
            FROM calls
           WHERE (calls.switch_call_id = started.call_id)
          OFFSET 0) logged)
   WHERE (started.is_logged AND is_served(logged.partner_id, started.start_time))
 UNION ALL
  SELECT callers.call_id,
     'caller'::call_side,
     callers.partner_id,
     callers.customer_id,
     callers.phone_line_id,
     callers.number
    FROM callers
 UNION ALL
  SELECT started.call_id,
     'callee'::call_side,
     holder.partner_id,
     holder.customer_id,
     holder.phone_line_id,
     started.to_number
    FROM ((started
      LEFT JOIN callers USING (call_id))
      CROSS JOIN LATERAL holder_of_number(started.to_number, started.start_time, COALESCE(callers.partner_id, started.trunk_of)) holder(partner_id, customer_id, phone_line_id))
   WHERE ((NOT started.is_logged) AND (holder.partner_id = COALESCE(started.trunk_of, holder.partner_id)));
END;

CREATE FUNCTION holders_of_numbers(numbers text[], caller uuid) RETURNS TABLE(number text, partner_id uuid)
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 1
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return query
    select distinct on (held.number) held.number, held.partner_id from phone_numbers as held
     where held.number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external'
       and is_reached(proof, held.partner_id, caller)
     order by held.number, is_proven(proof) desc;
end $$;

CREATE TABLE extensions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    extension text NOT NULL,
    kind extension_kind DEFAULT 'line'::extension_kind NOT NULL,
    phone_line_id uuid,
    display_name text NOT NULL,
    omit boolean DEFAULT false NOT NULL,
    "desc" text,
    search text GENERATED ALWAYS AS (((((extension || ' '::text) || search_key(display_name)) || ' '::text) || search_key(COALESCE("desc", ''::text)))) STORED,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    location_id uuid,
    CONSTRAINT an_extension_can_be_dialed CHECK (((extension ~ '^[0-9]{2,6}$'::text) AND (extension !~ '^(00|011)|^(711|988|[19]?911)$'::text))),
    CONSTRAINT only_a_line_extension_has_a_line CHECK (((kind = 'line'::extension_kind) OR (phone_line_id IS NULL)))
);

CREATE FUNCTION called_extensions(starts jsonb) RETURNS TABLE(call_id text, partner_id uuid, customer_id uuid, phone_line_id uuid, number text, extension_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    BEGIN ATOMIC
 WITH started AS (
          SELECT entry.call_id,
             entry.endpoint,
             entry.to_number,
             entry.start_time,
             entry.trunk_of,
             caller.partner_id AS caller_partner_id,
             caller.customer_id AS caller_customer_id
            FROM (jsonb_to_recordset(called_extensions.starts) entry(call_id text, endpoint text, to_number text, start_time timestamp with time zone, trunk_of uuid)
              LEFT JOIN LATERAL ( SELECT phone_lines.partner_id,
                     phone_lines.customer_id
                    FROM phone_lines
                   WHERE (phone_lines.id = calling_line(entry.call_id, entry.endpoint))
                  OFFSET 0) caller ON (true))
           WHERE (NOT (EXISTS ( SELECT
                    FROM calls
                   WHERE (calls.switch_call_id = entry.call_id)
                  OFFSET 0)))
         )
  SELECT started.call_id,
     called.partner_id,
     called.customer_id,
     called.phone_line_id,
     started.to_number,
     called.id
    FROM (started
      JOIN extensions called ON (((called.partner_id = started.caller_partner_id) AND (called.customer_id = started.caller_customer_id) AND (called.extension = started.to_number))))
   WHERE ((length(started.to_number) <= 6) AND (started.to_number <> '933'::text) AND is_served(called.partner_id, started.start_time))
 UNION ALL
  SELECT started.call_id,
     held.partner_id,
     held.customer_id,
     NULL::uuid,
     started.to_number,
     held.extension_id
    FROM ((started
      CROSS JOIN LATERAL holders_of_numbers(ARRAY[started.to_number], COALESCE(started.caller_partner_id, started.trunk_of)) holder(number, partner_id))
      JOIN phone_numbers held ON (((held.number = holder.number) AND (held.partner_id = holder.partner_id))))
   WHERE (((held.extension_id IS NOT NULL) OR (held.destination IS NOT NULL)) AND is_served(held.partner_id, started.start_time) AND (held.partner_id = COALESCE(started.trunk_of, held.partner_id)));
END;

CREATE TABLE carrier_accounts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    api_key text NOT NULL,
    connection_id text NOT NULL,
    connection_name text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    trunk text
);

CREATE FUNCTION sealed_trunks(reseller uuid) RETURNS TABLE(operator text, carrier_account text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT ( SELECT reseller_homes.trunk
            FROM reseller_homes
           WHERE (reseller_homes.reseller_id = sealed_trunks.reseller)) AS trunk,
     ( SELECT carrier_accounts.trunk
            FROM carrier_accounts
           WHERE (carrier_accounts.partner_id = sealed_trunks.reseller)) AS trunk;
END;

CREATE FUNCTION switch_of(reseller uuid) RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT reseller_homes.switch_name FROM reseller_homes WHERE (reseller_homes.reseller_id = switch_of.reseller)), 'default'::text);

CREATE TABLE switches (
    name text NOT NULL,
    token_hash text,
    sip_server text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    last_seen_at timestamp(3) with time zone,
    reported_state text DEFAULT 'ok'::text NOT NULL,
    epoch uuid DEFAULT gen_random_uuid() NOT NULL,
    sent_version bigint DEFAULT 0 NOT NULL,
    applied_version bigint,
    has_trunk boolean
);

CREATE FUNCTION can_call_out() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ((EXISTS (SELECT FROM sealed_trunks(current_partner_id()) sealed_trunks(operator, carrier_account) WHERE (COALESCE(sealed_trunks.operator, sealed_trunks.carrier_account) IS NOT NULL))) OR ((SELECT switches.has_trunk FROM switches WHERE (switches.name = switch_of(current_partner_id()))) IS NOT FALSE));

CREATE FUNCTION current_actor_name() RETURNS text
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return coalesce(
    (select trim(first_name || ' ' || last_name) from users where id = current_user_id()),
    (select name || ' (API key)' from api_keys where id = current_user_id()));
end $$;

CREATE FUNCTION current_customer_id() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('app.customer_id'::text, true), ''::text))::uuid;

CREATE FUNCTION current_user_id() RETURNS uuid
    LANGUAGE sql STABLE
    RETURN (NULLIF(current_setting('app.user_id'::text, true), ''::text))::uuid;

CREATE TABLE audit_log (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid DEFAULT current_user_id() NOT NULL,
    customer_id uuid,
    action text NOT NULL,
    resource text NOT NULL,
    resource_id uuid NOT NULL,
    before jsonb,
    after jsonb,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    actor_name text DEFAULT current_actor_name(),
    phone_line_id uuid,
    change_id uuid DEFAULT (NULLIF(current_setting('app.change_id'::text, true), ''::text))::uuid,
    revert_needs text DEFAULT NULLIF(current_setting('app.revert_needs'::text, true), ''::text)
);

CREATE TABLE blocked_numbers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    phone_number text NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    action blocking_action DEFAULT 'reject'::blocking_action NOT NULL,
    category blocking_category DEFAULT 'personal'::blocking_category NOT NULL,
    description text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE ports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    device_id uuid NOT NULL,
    port_number integer NOT NULL,
    status port_status DEFAULT 'available'::port_status NOT NULL,
    phone_line_id uuid,
    customer_id uuid,
    sip_transport sip_transport DEFAULT 'UDP'::sip_transport NOT NULL,
    sip_codecs text[] NOT NULL,
    sip_expires integer DEFAULT 3600 NOT NULL,
    custom_settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    sip_username text,
    sip_password text,
    registered_until timestamp(3) with time zone,
    last_registered timestamp(3) with time zone,
    last_network_ip text,
    user_agent text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    last_network_port integer,
    last_network_proto text,
    audio_encryption audio_encryption DEFAULT 'none'::audio_encryption NOT NULL,
    CONSTRAINT a_line_comes_with_a_username CHECK (((phone_line_id IS NULL) = (sip_username IS NULL))),
    CONSTRAINT a_line_comes_with_its_customer CHECK (((phone_line_id IS NULL) = (customer_id IS NULL))),
    CONSTRAINT available_means_no_line CHECK (((status = 'available'::port_status) = (phone_line_id IS NULL))),
    CONSTRAINT no_password_without_a_username CHECK (((sip_password IS NULL) OR (sip_username IS NOT NULL))),
    CONSTRAINT ports_port_number_check CHECK ((port_number > 0))
);

CREATE TABLE users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    email text NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    password_hash text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    timezone text,
    invited boolean DEFAULT false NOT NULL,
    is_business_user boolean DEFAULT false NOT NULL,
    phone_line_id uuid,
    user_group_id uuid,
    language text,
    self_registered boolean DEFAULT false NOT NULL,
    role staff_role,
    is_office_admin boolean DEFAULT false NOT NULL,
    CONSTRAINT only_a_business_user_has_a_line CHECK (
CASE
    WHEN is_business_user THEN (customer_id IS NOT NULL)
    ELSE ((phone_line_id IS NULL) AND (user_group_id IS NULL))
END),
    CONSTRAINT only_a_business_user_is_named_administrator CHECK ((is_business_user OR (NOT is_office_admin))),
    CONSTRAINT only_staff_have_a_role CHECK (((role IS NULL) = (customer_id IS NOT NULL))),
    CONSTRAINT users_language_check CHECK ((language = ANY (ARRAY['en'::text, 'es'::text])))
);

CREATE TABLE voicemail_boxes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    status voicemail_status DEFAULT 'enabled'::voicemail_status NOT NULL,
    pin text NOT NULL,
    timezone text NOT NULL,
    attach_audio voicemail_audio DEFAULT 'attachment'::voicemail_audio NOT NULL,
    pickup_timeout integer DEFAULT 25 NOT NULL,
    min_duration integer DEFAULT 2 NOT NULL,
    emails text[] DEFAULT '{}'::text[] NOT NULL,
    phones text[] DEFAULT '{}'::text[] NOT NULL,
    say_time boolean DEFAULT false NOT NULL,
    say_caller_id boolean DEFAULT false NOT NULL,
    say_duration boolean DEFAULT false NOT NULL,
    skip_greeting boolean DEFAULT false NOT NULL,
    skip_instructions boolean DEFAULT false NOT NULL,
    skip_checkpin boolean DEFAULT false NOT NULL,
    notify_by_email boolean DEFAULT false NOT NULL,
    notify_by_sms boolean DEFAULT false NOT NULL,
    delete_after_notify boolean DEFAULT false NOT NULL,
    transcription boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    greeting_file_id uuid,
    CONSTRAINT a_transcript_is_mailed CHECK ((notify_by_email OR (NOT transcription))),
    CONSTRAINT deleting_follows_a_notice CHECK ((notify_by_email OR notify_by_sms OR (NOT delete_after_notify))),
    CONSTRAINT voicemail_mail_has_a_recipient CHECK (((emails <> '{}'::text[]) OR (NOT notify_by_email))),
    CONSTRAINT voicemail_sms_has_a_recipient CHECK (((phones <> '{}'::text[]) OR (NOT notify_by_sms)))
);

CREATE FUNCTION changes_before_call(call_id uuid, span interval) RETURNS TABLE(id uuid, created_at timestamp with time zone, user_name text, action text, resource text, before jsonb, after jsonb)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT entry.id,
     entry.created_at,
         CASE
             WHEN ((current_customer_id() IS NULL) OR (users.customer_id IS NOT NULL)) THEN TRIM(BOTH FROM ((users.first_name || ' '::text) || users.last_name))
             ELSE NULL::text
         END AS "case",
     entry.action,
     entry.resource,
     entry.before,
     entry.after
    FROM ((calls
      JOIN audit_log entry ON (((entry.partner_id = calls.partner_id) AND (entry.customer_id = calls.customer_id))))
      LEFT JOIN users ON ((users.id = entry.user_id)))
   WHERE ((calls.id = changes_before_call.call_id) AND (calls.partner_id = current_partner_id()) AND (calls.customer_id = COALESCE(current_customer_id(), calls.customer_id)) AND ((entry.created_at >= (calls.start_time - changes_before_call.span)) AND (entry.created_at <= calls.start_time)) AND ((entry.action <> 'create'::text) OR (entry.resource = 'blocked_numbers'::text)) AND ((entry.resource_id = calls.phone_line_id) OR (((calls.phone_line_id)::text = (entry.before ->> 'phone_line_id'::text)) OR ((calls.phone_line_id)::text = (entry.after ->> 'phone_line_id'::text))) OR ((entry.resource = 'customers'::text) AND (entry.after ? 'status'::text)) OR (entry.resource_id IN ( SELECT phone_numbers.id
            FROM phone_numbers
           WHERE (phone_numbers.phone_line_id = calls.phone_line_id)
         UNION ALL
          SELECT voicemail_boxes.id
            FROM voicemail_boxes
           WHERE (voicemail_boxes.phone_line_id = calls.phone_line_id)
         UNION ALL
          SELECT blocked_numbers.id
            FROM blocked_numbers
           WHERE (blocked_numbers.phone_line_id = calls.phone_line_id)
         UNION ALL
          SELECT unnest(ARRAY[ports.id, ports.device_id]) AS unnest
            FROM ports
           WHERE (ports.phone_line_id = calls.phone_line_id)))))
   ORDER BY entry.created_at DESC
  LIMIT 200;
END;

CREATE FUNCTION claim_sip_username(wanted text) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  perform pg_advisory_xact_lock(hashtext('sip usernames'));
  return not exists (select from ports where lower(sip_username) = lower(wanted) and sip_username is not null)
     and not exists (select from line_accounts where lower(sip_username) = lower(wanted))
     and not exists (select from softphones where lower(sip_username) = lower(wanted));
end $$;

CREATE TABLE fax_senders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    email text NOT NULL,
    is_confirmed boolean DEFAULT false NOT NULL,
    code_hash text,
    code_expires_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT fax_senders_email_check CHECK ((email = lower(email)))
);

CREATE FUNCTION claims_of_fax_sender(address text) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid, phone_line_id uuid, is_confirmed boolean, code_hash text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT fax_senders.id,
     fax_senders.partner_id,
     fax_senders.customer_id,
     fax_senders.phone_line_id,
     fax_senders.is_confirmed,
         CASE
             WHEN (fax_senders.is_confirmed OR (fax_senders.code_expires_at > now())) THEN fax_senders.code_hash
             ELSE NULL::text
         END AS "case"
    FROM fax_senders
   WHERE (fax_senders.email = claims_of_fax_sender.address);
END;

CREATE FUNCTION close_interrupted_calls() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  starts constant timestamptz[] := array(
    select at from switch_events where type = 'switch.started' and switch_name = current_switch() order by at);
  latest constant timestamptz := starts[cardinality(starts)];
begin
  update calls
     set ended_at = (select min(at) from unnest(starts) as at where at > start_time),
         result = 'internal_error', cause = 'SWITCH_RESTARTED'
   where ended_at is null and start_time < latest and is_served(partner_id, start_time);
  update call_legs set ended_at = (select min(at) from unnest(starts) as at where at > start_time)
   where ended_at is null and start_time < latest and is_served(partner_id, start_time);
end $$;

CREATE FUNCTION columns_of(target regclass, prefix text DEFAULT ''::text) RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT string_agg((columns_of.prefix || quote_ident((pg_attribute.attname)::text)), ', '::text ORDER BY pg_attribute.attnum) AS string_agg FROM pg_attribute WHERE ((pg_attribute.attrelid = (columns_of.target)::oid) AND (pg_attribute.attnum > 0) AND (NOT pg_attribute.attisdropped) AND (pg_attribute.attname <> 'count'::name)));

CREATE PROCEDURE confine_business_users(IN target regclass, IN rule text DEFAULT 'false'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format(
    'create policy business_user on %s as restrictive using (
       case when current_customer_id() is null then true when (select sees_whole_account()) then true else %s end)',
    target, rule);
end $$;

CREATE TABLE contacts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid DEFAULT current_customer_id() NOT NULL,
    name text NOT NULL,
    phone_number text NOT NULL,
    company text,
    email text,
    search text GENERATED ALWAYS AS (((((search_key(name) || ' '::text) || search_key(COALESCE(company, ''::text))) || ' '::text) || search_key(phone_number))) STORED,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION contact_name(customer uuid, number text) RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT contacts.name FROM contacts WHERE ((contacts.partner_id = current_partner_id()) AND (contacts.customer_id = contact_name.customer) AND (contacts.phone_number = ('+'::text || ltrim(contact_name.number, '+'::text)))));

CREATE TABLE file_parts (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    file_id uuid NOT NULL,
    first_byte bigint NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY file_parts ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE switch_media (
    id text NOT NULL,
    content_type text NOT NULL,
    content bytea NOT NULL,
    received_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    switch_name text DEFAULT current_switch() NOT NULL,
    first_byte bigint DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY switch_media ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE FUNCTION copy_staged_parts(media_id text, file uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO file_parts (file_id, first_byte, content)  SELECT copy_staged_parts.file AS file,
             switch_media.first_byte,
             switch_media.content
            FROM switch_media
           WHERE (((switch_media.switch_name = current_switch()) AND (switch_media.id = copy_staged_parts.media_id)) AND (switch_media.first_byte > 0));
END;

CREATE TABLE attempts (
    key text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);

CREATE FUNCTION count_attempt(attempt_key text, allowed integer, period interval) RETURNS integer
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO attempts (key, count, resets_at)
   VALUES (count_attempt.attempt_key, 1, (now() + count_attempt.period)) ON CONFLICT(key) DO UPDATE SET count =
         CASE
             WHEN (attempts.resets_at > now()) THEN (attempts.count + 1)
             ELSE 1
         END, resets_at =
         CASE
             WHEN (attempts.resets_at > now()) THEN attempts.resets_at
             ELSE excluded.resets_at
         END;
 DELETE FROM attempts
   WHERE (attempts.key IN ( SELECT attempts_1.key
            FROM attempts attempts_1
           WHERE (attempts_1.resets_at <= now())
          FOR UPDATE OF attempts_1 SKIP LOCKED));
 SELECT
         CASE
             WHEN (attempts.count > count_attempt.allowed) THEN (ceil(EXTRACT(epoch FROM (attempts.resets_at - now()))))::integer
             ELSE 0
         END AS "case"
    FROM attempts
   WHERE (attempts.key = count_attempt.attempt_key);
END;

CREATE FUNCTION count_calls() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  tallies call_tally[];
begin
  if tg_op <> 'DELETE' then
    tallies := array(select (partner_id, start_time, direction, result, 1, import_id)::call_tally from added);
  end if;
  if tg_op <> 'INSERT' then
    tallies := tallies
      || array(select (partner_id, start_time, direction, result, -1, import_id)::call_tally from removed);
  end if;
  perform add_call_tallies(tallies);
  return null;
end $$;

CREATE FUNCTION count_fax_pages() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into fax_uses
  values (new.partner_id, 'pages-' || new.id, new.customer_id, new.phone_line_id,
          case new.direction when 'inbound' then new.from_number else new.to_number end, new.created_at, new.pages)
      on conflict (partner_id, source) do update set pages = excluded.pages;
  insert into rating_queue (partner_id, customer_id, started_at, source)
  values (new.partner_id, new.customer_id, new.created_at, 'pages-' || new.id);
  return null;
end $$;

CREATE FUNCTION count_page_views() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  added constant integer := new.views - coalesce(old.views, 0);
  visit visits;
begin
  select * into visit from visits where id = new.visit_id;
  -- Visits name their routes in any order, so they take turns.
  perform pg_advisory_xact_lock(hashtext('route counts'), hashtext(visit.partner_id::text));
  perform add_visit_counts(visit, 0, added, '0');
  insert into route_counts as counted values (visit.partner_id, utc_day_of(visit.started_at), new.route, added)
      on conflict (partner_id, utc_day, route) do update set views = counted.views + excluded.views;
  return null;
end $$;

CREATE FUNCTION count_visit() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  perform add_visit_counts(new, (tg_op = 'INSERT')::int, 0, new.last_seen_at - coalesce(old.last_seen_at, new.started_at));
  return null;
end $$;

CREATE FUNCTION customers_feed_customers_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.type, old.status, old.display_name, old.first_name, old.email, old.account_number, old.search, old.created_at) is not distinct from (new.type, new.status, new.display_name, new.first_name, new.email, new.account_number, new.search, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('customers', 'id', old.id), ('customers', 'id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION customers_feed_devices_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.type, old.status, old.display_name, old.search) is not distinct from (new.type, new.status, new.display_name, new.search) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('devices', 'customer_id', old.id), ('devices', 'customer_id', new.id), ('phone_numbers', 'customer_id', old.id), ('phone_numbers', 'customer_id', new.id), ('phone_lines', 'customer_id', old.id), ('phone_lines', 'customer_id', new.id), ('subscriptions', 'customer_id', old.id), ('subscriptions', 'customer_id', new.id), ('extensions', 'customer_id', old.id), ('extensions', 'customer_id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION customers_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from customers_fresh where id = any (ids)),
      stored as materialized (select * from customers_summary where id = any (ids)),
      counted as (
        insert into customers_tally as tally
        select partner_id, type, status, is_unbilled, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, type, status, is_unbilled having sum(weight) <> 0
            on conflict (partner_id, type, status, is_unbilled) do update set count = tally.count + excluded.count),
      removed as (delete from customers_summary where id = any (array(select id from stored except select id from fresh)))
      insert into customers_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, account_number, type, status, first_name, display_name, email, search, balance, lines_in_service, is_unbilled, lapses_at) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.account_number, excluded.type, excluded.status, excluded.first_name, excluded.display_name, excluded.email, excluded.search, excluded.balance, excluded.lines_in_service, excluded.is_unbilled, excluded.lapses_at);
    end $$;

CREATE FUNCTION delete_own_file() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  delete from files where id = (to_jsonb(old) ->> tg_argv[0])::uuid;
  return null;
end $$;

CREATE TABLE menus (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    name text NOT NULL,
    keys jsonb DEFAULT '{}'::jsonb NOT NULL,
    dial_extensions boolean DEFAULT false NOT NULL,
    timeout integer DEFAULT 5 NOT NULL,
    repeats integer DEFAULT 2 NOT NULL,
    no_choice destination NOT NULL,
    wrong_choice destination,
    prompt_file_id uuid,
    prompt_text text,
    recording_code text,
    recording_until timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE schedules (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    name text NOT NULL,
    code integer NOT NULL,
    timezone text NOT NULL,
    hours jsonb NOT NULL,
    holidays jsonb DEFAULT '[]'::jsonb NOT NULL,
    us_holidays text[] DEFAULT '{}'::text[] NOT NULL,
    closed_on text,
    open destination NOT NULL,
    closed destination NOT NULL,
    holiday destination,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION stored_destination(customer uuid, wanted text, target uuid) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT jsonb_build_object('type', replace(stored_destination.wanted, 'queue'::text, 'ring_group'::text), CASE extensions.kind WHEN 'line'::extension_kind THEN 'extension_id'::text ELSE 'id'::text END, extensions.id) AS jsonb_build_object FROM extensions WHERE (((extensions.partner_id = current_partner_id()) AND (extensions.customer_id = stored_destination.customer)) AND ((stored_destination.target = extensions.id) OR (stored_destination.target = extensions.phone_line_id)) AND ((extensions.kind)::text = CASE stored_destination.wanted WHEN 'voicemail'::text THEN 'line'::text WHEN 'queue'::text THEN 'ring_group'::text ELSE stored_destination.wanted END))), (SELECT jsonb_build_object('type', stored_destination.wanted, 'id', own.id) AS jsonb_build_object FROM (SELECT phone_lines.partner_id, phone_lines.customer_id, phone_lines.id FROM phone_lines WHERE (stored_destination.wanted = ANY (ARRAY['line'::text, 'voicemail'::text])) UNION ALL SELECT schedules.partner_id, schedules.customer_id, schedules.id FROM schedules WHERE (stored_destination.wanted = 'schedule'::text) UNION ALL SELECT menus.partner_id, menus.customer_id, menus.id FROM menus WHERE (stored_destination.wanted = 'menu'::text)) own WHERE ((own.partner_id = current_partner_id()) AND (own.customer_id = stored_destination.customer) AND (own.id = stored_destination.target))));

CREATE FUNCTION destination_of_extension(customer uuid, keys text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT stored_destination(destination_of_extension.customer, (extensions.kind)::text, extensions.id) AS stored_destination FROM extensions WHERE ((extensions.partner_id = current_partner_id()) AND (extensions.customer_id = destination_of_extension.customer) AND (extensions.extension = destination_of_extension.keys)));

CREATE TABLE provisioning_keys (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    digest text NOT NULL,
    sealed text NOT NULL
);

CREATE FUNCTION device_for_key(key_digest text) RETURNS TABLE(partner_id uuid, device_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT provisioning_keys.partner_id,
     provisioning_keys.id
    FROM provisioning_keys
   WHERE (provisioning_keys.digest = device_for_key.key_digest);
END;

CREATE FUNCTION devices_feed_devices_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.customer_id, old.model_id, old.mac, old.status, old.byod, old.comment, old.created_at) is not distinct from (new.customer_id, new.model_id, new.mac, new.status, new.byod, new.comment, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('devices', 'id', old.id), ('devices', 'id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION devices_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from devices_fresh where id = any (ids)),
      stored as materialized (select * from devices_summary where id = any (ids)),
      counted as (
        insert into devices_tally as tally
        select partner_id, status, byod, is_registered, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, status, byod, is_registered having sum(weight) <> 0
            on conflict (partner_id, status, byod, is_registered) do update set count = tally.count + excluded.count),
      removed as (delete from devices_summary where id = any (array(select id from stored except select id from fresh)))
      insert into devices_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, status, mac, byod, brand_name, model_name, total_ports, customer_name, comment, is_registered, search) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.status, excluded.mac, excluded.byod, excluded.brand_name, excluded.model_name, excluded.total_ports, excluded.customer_name, excluded.comment, excluded.is_registered, excluded.search);
    end $$;

CREATE FUNCTION shown_destination(stored jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE STRICT SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  kind text := stored ->> 'type';
  target constant uuid := stored ->> 'id';
  entry extensions;
begin
  if kind in ('number', 'hang_up') then return stored - 'extension_id'; end if;
  if kind in ('schedule', 'menu') then
    return stored || jsonb_strip_nulls(jsonb_build_object('name', coalesce(
      (select name from schedules where (partner_id, id) = (current_partner_id(), target)),
      (select name from menus where (partner_id, id) = (current_partner_id(), target)))));
  end if;
  if kind = 'ring_group' and exists (select from ring_groups where id = target and strategy = 'queue') then
    kind := 'queue';
  end if;
  select * into entry from extensions
   where partner_id = current_partner_id() and (id = coalesce((stored ->> 'extension_id')::uuid, target) or phone_line_id = target);
  return jsonb_build_object('type', kind, 'id', coalesce(target, entry.phone_line_id))
    || jsonb_strip_nulls(jsonb_build_object(
      'extension_id', entry.id, 'extension', entry.extension,
      'number', (select '+' || number from phone_numbers
                  where entry.id is null and partner_id = current_partner_id()
                    and phone_line_id = target and usage = 'primary_number')));
end $$;

CREATE FUNCTION dialed_destination(stored jsonb) RETURNS text
    LANGUAGE sql STABLE STRICT
    RETURN (SELECT COALESCE((shown.shown ->> 'extension'::text), (shown.shown ->> 'number'::text)) AS "coalesce" FROM shown_destination(dialed_destination.stored) shown(shown) WHERE ((shown.shown ->> 'type'::text) <> 'voicemail'::text));

CREATE FUNCTION discard_failed_imports(most integer) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  failed constant uuid[] := array(select id from imports where partner_id = current_partner_id() and status = 'failed');
begin
  if cardinality(failed) = 0 then return false; end if;
  delete from calls where id = any (array(select id from calls where import_id = any (failed) limit most));
  if found then return true; end if;
  delete from call_counts where partner_id = current_partner_id() and import_id = any (failed);
  delete from imports where id = any (failed);
  return false;
end $$;

CREATE FUNCTION discard_switch_media(media_id text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM switch_media
   WHERE ((switch_media.switch_name = current_switch()) AND (switch_media.id = discard_switch_media.media_id));
END;

CREATE FUNCTION displaced_claims(numbers text[]) RETURNS TABLE(id uuid, partner_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT claim.id,
     claim.partner_id
    FROM (phone_numbers proven
      JOIN phone_numbers claim USING (number))
   WHERE ((proven.number IN ( SELECT unnest(displaced_claims.numbers) AS unnest)) AND (proven.partner_id = current_partner_id()) AND is_proven(proven.proof) AND (proven.status <> ALL (ARRAY['ported_out'::number_status, 'deleted'::number_status])) AND (proven.type <> 'external'::number_type) AND (claim.status <> ALL (ARRAY['ported_out'::number_status, 'deleted'::number_status])) AND (claim.type <> 'external'::number_type) AND (NOT is_proven(claim.proof)) AND ((claim.status <> 'pending'::number_status) OR (claim.port_order_id IS NOT NULL)));
END;

CREATE SEQUENCE account_numbers
    START WITH 100001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE customers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    account_number text DEFAULT (nextval('account_numbers'::regclass))::text NOT NULL,
    type customer_type DEFAULT 'personal'::customer_type NOT NULL,
    status customer_status DEFAULT 'enabled'::customer_status NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    business_name text,
    display_name text GENERATED ALWAYS AS (COALESCE(business_name, ((first_name || ' '::text) || last_name))) STORED NOT NULL,
    email text NOT NULL,
    phone text,
    currency text DEFAULT 'USD'::text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    timezone text DEFAULT 'US/Central'::text NOT NULL,
    portal_access boolean DEFAULT true NOT NULL,
    labels jsonb DEFAULT '[]'::jsonb NOT NULL,
    search text GENERATED ALWAYS AS (((((((((search_key(COALESCE(business_name, ''::text)) || ' '::text) || search_key((first_name || last_name))) || ' '::text) || search_key(email)) || ' '::text) || account_number) || ' '::text) || COALESCE(
CASE
    WHEN (length(phone) = 10) THEN ('1'::text || phone)
    ELSE phone
END, ''::text))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    emergency_emails text[] DEFAULT '{}'::text[] NOT NULL,
    phone_extension text,
    international_countries text[] DEFAULT '{AT,AU,BE,BR,CH,DE,DK,ES,FI,FR,GB,HK,IE,IL,IN,IT,JP,KR,LU,MX,NL,NO,NZ,PL,PT,SE,SG}'::text[],
    satellite_calling boolean DEFAULT false NOT NULL,
    international_daily_minutes integer DEFAULT 300 NOT NULL,
    office_rights text[] DEFAULT '{}'::text[] NOT NULL,
    external_id text,
    CONSTRAINT customers_international_daily_minutes_check CHECK ((international_daily_minutes >= 0)),
    CONSTRAINT only_a_business_has_a_business_name CHECK (((type = 'business'::customer_type) OR (business_name IS NULL)))
);

CREATE FUNCTION documents_of(reseller uuid) RETURNS TABLE(id uuid, kind text)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT documents_of.reseller AS reseller,
     'reseller'::text
 UNION ALL
  SELECT customers.id,
     'customer'::text
    FROM customers
   WHERE (customers.partner_id = documents_of.reseller)
 UNION ALL
  SELECT phone_numbers.id,
     'spare'::text
    FROM phone_numbers
   WHERE ((phone_numbers.partner_id = documents_of.reseller) AND (phone_numbers.customer_id IS NULL) AND (phone_numbers.status = ANY (ARRAY['reseller_inventory'::number_status, 'enabled'::number_status, 'disabled'::number_status])));
END;

CREATE PROCEDURE drop_summaries()
    LANGUAGE plpgsql
    AS $_$
declare
  statement text;
begin
  for statement in
    select format('drop function %s cascade', tgfoid::regproc) from pg_trigger where tgname ~ '^feed_.*_summary$'
    union all
    select format(
             'drop view if exists %1$s_facts cascade; drop table %1$s_summary, %1$s_tally cascade; drop function %1$s_refresh',
             substring(tablename from '(.*)_summary$'))
      from pg_tables where schemaname = 'public' and tablename ~ '_summary$'
  loop
    execute statement;
  end loop;
  delete from stale_facts;
  -- It holds the checksum of the files that they were made from.
  comment on table stale_facts is null;
end $_$;

CREATE FUNCTION due_jobs() RETURNS TABLE(partner_id uuid, kind text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT jobs.partner_id,
     jobs.kind
    FROM jobs
   WHERE (jobs.run_at <= (now())::timestamp(3) with time zone)
   GROUP BY jobs.partner_id, jobs.kind
   ORDER BY (min(jobs.run_at)), (min(jobs.created_at));
END;

CREATE FUNCTION emit_event() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  partner constant uuid := coalesce(new.partner_id, old.partner_id);
  listeners constant uuid[] := array(select id from webhooks where partner_id = partner and enabled and tg_argv[0] = any (events));
begin
  if listeners = '{}' or tg_op = 'UPDATE' and to_jsonb(old) - 'updated_at' = to_jsonb(new) - 'updated_at' then
    return null;
  end if;
  perform write_event(partner, tg_argv[0], listeners, coalesce(to_jsonb(old), to_jsonb(new)));
  return null;
end $$;

CREATE FUNCTION emit_line_renamed() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  partner constant uuid := coalesce(new.partner_id, old.partner_id);
  listeners constant uuid[] := array(select id from webhooks where partner_id = partner and enabled and 'line.updated' = any (events));
begin
  if listeners = '{}' or is_restoring() then return null; end if;
  perform write_event(partner, 'line.updated', listeners, to_jsonb(lines))
     from phone_lines as lines
    where id in (old.phone_line_id, new.phone_line_id) and created_at < now()::timestamptz(3);
  return null;
end $$;

CREATE PROCEDURE emit_on(IN target regclass, IN operation text, IN event_type text, IN condition text DEFAULT 'true'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('create trigger %I after %s on %s for each row when (%s) execute function emit_event(%L)',
    'emit_' || replace(event_type, '.', '_') || '_on_' || operation, operation, target, condition, event_type);
end $$;

CREATE FUNCTION end_apps_of_user() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  update softphones set sip_password = null where user_id = new.id and kind = 'app' and sip_password is not null;
  return null;
end $$;

CREATE FUNCTION end_softphone() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.sip_password := null;
  new.registered_until := null;
  new.ended_at := now();
  return new;
end $$;

CREATE FUNCTION end_softphones_of_user() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  update softphones set sip_password = null where user_id = new.id and sip_password is not null;
  return null;
end $$;

CREATE TABLE deletions (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    kind text NOT NULL,
    name text,
    deleted_by text DEFAULT current_actor_name(),
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT deletions_kind_check CHECK ((kind = ANY (ARRAY['customer'::text, 'line'::text])))
);

CREATE FUNCTION erase_audited_values(deletion uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 UPDATE audit_log SET before =
         CASE
             WHEN (audit_log.before IS NOT NULL) THEN '{}'::jsonb
             ELSE NULL::jsonb
         END, after =
         CASE
             WHEN (audit_log.after @> '{"status": "deleted"}'::jsonb) THEN '{"status": "deleted"}'::jsonb
             WHEN (audit_log.after IS NOT NULL) THEN '{}'::jsonb
             ELSE NULL::jsonb
         END, revert_needs = NULL::text
    FROM deletions
   WHERE ((deletions.id = erase_audited_values.deletion) AND (deletions.partner_id = current_partner_id()) AND (deletions.created_at <= (now() - '30 days'::interval)) AND ((audit_log.partner_id = deletions.partner_id) AND (audit_log.customer_id = deletions.customer_id)) AND
         CASE deletions.kind
             WHEN 'customer'::text THEN (audit_log.resource <> ALL (ARRAY['subscriptions'::text, 'charges'::text, 'invoices'::text, 'credit_notes'::text, 'payments'::text, 'suspensions'::text, 'tax_exemptions'::text, 'port_orders'::text]))
             ELSE ((audit_log.resource_id = erase_audited_values.deletion) OR ((audit_log.phone_line_id = erase_audited_values.deletion) AND (audit_log.resource <> ALL (ARRAY['ports'::text, 'phone_numbers'::text, 'extensions'::text, 'users'::text]))))
         END);
END;

CREATE TABLE switch_events (
    id text NOT NULL,
    type text NOT NULL,
    call_id text,
    at timestamp(3) with time zone NOT NULL,
    event jsonb NOT NULL,
    received_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    switch_name text DEFAULT current_switch() NOT NULL
);

CREATE FUNCTION events_of_calls(call_ids text[]) RETURNS SETOF jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT switch_events.event
    FROM switch_events
   WHERE ((switch_events.call_id = ANY (events_of_calls.call_ids)) AND (switch_events.switch_name = current_switch()));
END;

CREATE TABLE line_accounts (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    sip_username text NOT NULL,
    sip_password text NOT NULL,
    registered_until timestamp(3) with time zone,
    last_registered timestamp(3) with time zone,
    last_network_ip text,
    user_agent text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    last_network_port integer,
    last_network_proto text
);

CREATE FUNCTION expire_registrations(most integer) RETURNS integer
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 WITH of_ports AS (
          UPDATE ports SET registered_until = NULL::timestamp with time zone, last_network_port = NULL::integer, last_network_proto = NULL::text
           WHERE (ports.id = ANY (ARRAY( SELECT ports_1.id
                    FROM ports ports_1
                   WHERE (ports_1.registered_until <= now())
                  LIMIT expire_registrations.most
                  FOR NO KEY UPDATE OF ports_1 SKIP LOCKED)))
           RETURNING ports.id
         ), of_lines AS (
          UPDATE line_accounts SET registered_until = NULL::timestamp with time zone, last_network_port = NULL::integer, last_network_proto = NULL::text
           WHERE (line_accounts.id = ANY (ARRAY( SELECT line_accounts_1.id
                    FROM line_accounts line_accounts_1
                   WHERE (line_accounts_1.registered_until <= now())
                  LIMIT expire_registrations.most
                  FOR NO KEY UPDATE OF line_accounts_1 SKIP LOCKED)))
           RETURNING line_accounts.id
         )
  SELECT (( SELECT count(*) AS count
            FROM of_ports) + ( SELECT count(*) AS count
            FROM of_lines));
END;

CREATE FUNCTION extensions_feed_extensions_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.phone_line_id, old.location_id, old.extension, old.search, old.display_name, old.created_at) is not distinct from (new.phone_line_id, new.location_id, new.extension, new.search, new.display_name, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('extensions', 'id', old.id), ('extensions', 'id', new.id), ('phone_lines', 'id', old.phone_line_id), ('phone_lines', 'id', new.phone_line_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION extensions_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from extensions_fresh where id = any (ids)),
      stored as materialized (select * from extensions_summary where id = any (ids)),
      counted as (
        insert into extensions_tally as tally
        select partner_id, kind, is_registered, presence, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, kind, is_registered, presence having sum(weight) <> 0
            on conflict (partner_id, kind, is_registered, presence) do update set count = tally.count + excluded.count),
      removed as (delete from extensions_summary where id = any (array(select id from stored except select id from fresh)))
      insert into extensions_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, kind, extension, display_name, search, customer_name, presence, is_registered) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.kind, excluded.extension, excluded.display_name, excluded.search, excluded.customer_name, excluded.presence, excluded.is_registered);
    end $$;

CREATE TABLE fax_messages (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    file_id uuid NOT NULL,
    file_name text,
    direction fax_direction NOT NULL,
    from_number text,
    from_name text,
    to_number text,
    pages integer,
    delivery_status fax_delivery,
    failure_reason text,
    awaits_report boolean DEFAULT false NOT NULL,
    status message_status DEFAULT 'new'::message_status NOT NULL,
    read_at timestamp(3) with time zone,
    deleted_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    retry_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    attempt integer GENERATED ALWAYS AS ((cardinality(retry_ids) + 1)) STORED NOT NULL,
    retry_at timestamp(3) with time zone,
    mailed_by text,
    CONSTRAINT fax_messages_check CHECK (((to_number IS NOT NULL) OR (direction = 'inbound'::fax_direction))),
    CONSTRAINT fax_messages_check1 CHECK (((delivery_status IS NOT NULL) = (direction = 'outbound'::fax_direction))),
    CONSTRAINT fax_messages_check2 CHECK (((failure_reason IS NOT NULL) = (NOT (delivery_status IS DISTINCT FROM 'failed'::fax_delivery)))),
    CONSTRAINT fax_messages_check3 CHECK (((deleted_at IS NOT NULL) = (status = 'deleted'::message_status)))
);

CREATE FUNCTION fax_of_command(command uuid) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT fax_messages.id FROM fax_messages WHERE ((fax_messages.retry_ids @> ARRAY[fax_of_command.command]) AND (fax_messages.retry_ids <> '{}'::uuid[]))), command);

CREATE FUNCTION fax_refusal(line_id uuid, is_mailed boolean) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT
         CASE
             WHEN (customers.status <> 'enabled'::customer_status) THEN (('This account is '::text || (customers.status)::text) || ', so it cannot send a fax.'::text)
             WHEN (lines.status <> 'enabled'::line_status) THEN 'This line is disabled, so it cannot send a fax.'::text
             WHEN ((NOT fax_refusal.is_mailed) AND (NOT lines.outgoing_fax_web_enabled)) THEN 'Sending faxes from the web is off for this line.'::text
             WHEN (fax_refusal.is_mailed AND ((NOT lines.outgoing_fax_email2fax) OR ('email_to_fax'::text = ANY (lines.unconfirmed_settings)))) THEN 'E-mail to fax is off for this line.'::text
             ELSE NULL::text
         END AS "case"
    FROM (phone_lines lines
      JOIN customers ON ((customers.id = lines.customer_id)))
   WHERE (lines.id = fax_refusal.line_id);
END;

CREATE FUNCTION fax_of_file(wanted uuid) RETURNS TABLE(partner_id uuid, refusal text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT fax.partner_id,
     fax_refusal(fax.phone_line_id, (fax.mailed_by IS NOT NULL)) AS fax_refusal
    FROM fax_messages fax
   WHERE ((fax.file_id = fax_of_file.wanted) AND fax.awaits_report AND is_served(fax.partner_id));
END;

CREATE PROCEDURE feed_documents(IN target regclass, IN events text, IN columns text[] DEFAULT NULL::text[], IN noter text DEFAULT 'note_stale_customer()'::text)
    LANGUAGE plpgsql
    AS $$
declare
  listed constant text := array_to_string(columns, ', row.');
begin
  if events <> '' then
    execute format('create trigger feed_documents after %s on %s for each row execute function %s', events, target, noter);
  end if;
  execute format('create trigger feed_documents_update after update on %s for each row %s execute function %s', target,
    'when ((old.' || replace(listed, 'row.', 'old.') || ') is distinct from (new.' || replace(listed, 'row.', 'new.') || '))', noter);
end $$;

CREATE PROCEDURE feed_summaries(IN source regclass, IN watched text, IN subjects text[], IN events text DEFAULT 'insert or update or delete'::text)
    LANGUAGE plpgsql
    AS $_$
declare
  name constant text := format('feed_%s_summary', split_part(subjects[1], '.', 1));
  notes constant text := (
    select string_agg(regexp_replace(subject, '(\w+)\.(\w+) = (\w+)', $note$('\1', '\2', old.\3), ('\1', '\2', new.\3)$note$), ', ')
      from unnest(subjects) as subject);
begin
  execute format($function$
    create function %1$s_%2$s() returns trigger
      language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $body$
    begin
      if (%4$s) is not distinct from (%5$s) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values %6$s) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $body$;
    create trigger %2$s after %3$s on %1$s for each row execute function %1$s_%2$s()
    $function$, source, name, events,
    regexp_replace(watched, '(^|,\s*)', '\1old.', 'g'), regexp_replace(watched, '(^|,\s*)', '\1new.', 'g'), notes);
end $_$;

CREATE TABLE files (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    content_type text NOT NULL,
    content bytea NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY files ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE hold_music (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    file_id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION file_for_switch(wanted uuid) RETURNS TABLE(content_type text, content bytea)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT files.content_type,
     files.content
    FROM files
   WHERE ((files.id = file_for_switch.wanted) AND is_served(files.partner_id) AND ((EXISTS ( SELECT
            FROM voicemail_boxes
           WHERE (voicemail_boxes.greeting_file_id = file_for_switch.wanted))) OR (EXISTS ( SELECT
            FROM menus
           WHERE (menus.prompt_file_id = file_for_switch.wanted))) OR (EXISTS ( SELECT
            FROM hold_music
           WHERE (hold_music.file_id = file_for_switch.wanted))) OR (EXISTS ( SELECT
            FROM fax_messages
           WHERE ((fax_messages.file_id = file_for_switch.wanted) AND fax_messages.awaits_report)))));
END;

CREATE FUNCTION follow_audio_encryption() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if new.sip_username is null then
    new.audio_encryption := 'none';
  elsif new.last_registered is distinct from old.last_registered and new.last_network_proto is not null then
    new.audio_encryption := case
      when old.audio_encryption = 'withdrawn' then case new.last_network_proto when 'tls' then 'withdrawn' else 'none' end
      else case new.last_network_proto when 'tls' then 'in_use' else 'sent' end end;
  end if;
  return new;
end $$;

CREATE FUNCTION forget_attempts(attempt_key text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM attempts
   WHERE (attempts.key = forget_attempts.attempt_key);
END;

CREATE TABLE device_samples (
    partner_id uuid NOT NULL,
    taken_at timestamp with time zone NOT NULL,
    registered integer NOT NULL
);

CREATE TABLE route_counts (
    partner_id uuid NOT NULL,
    utc_day timestamp with time zone NOT NULL,
    route text NOT NULL,
    views integer NOT NULL
);

CREATE FUNCTION forget_dashboard_history(samples_before timestamp with time zone, visits_before timestamp with time zone) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM device_samples
   WHERE (device_samples.taken_at < forget_dashboard_history.samples_before);
 DELETE FROM visits
   WHERE (visits.started_at < forget_dashboard_history.visits_before);
 DELETE FROM visit_counts
   WHERE (visit_counts.quarter < forget_dashboard_history.visits_before);
 DELETE FROM route_counts
   WHERE (route_counts.utc_day < forget_dashboard_history.visits_before);
END;

CREATE TABLE bridge_calls (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    bridge_id uuid NOT NULL,
    call_id text NOT NULL,
    caller text NOT NULL,
    is_internal boolean DEFAULT false NOT NULL,
    has_joined boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION forget_ended_bridge_calls() RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM bridge_calls
   WHERE ((EXISTS ( SELECT
            FROM switch_events seen
           WHERE ((seen.call_id = bridge_calls.call_id) AND (seen.type = 'call.ended'::text)))) OR (bridge_calls.created_at < ( SELECT max(switch_events.at) AS max
            FROM switch_events
           WHERE ((switch_events.type = 'switch.started'::text) AND (switch_events.switch_name = switch_of(bridge_calls.partner_id))))) OR (bridge_calls.created_at < (now() - '1 day'::interval)));
END;

CREATE FUNCTION forget_keys() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.keys := '[]';
  return new;
end $$;

CREATE FUNCTION forget_stale_intake() RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM switch_events
   WHERE (switch_events.received_at < (now() - '30 days'::interval));
 DELETE FROM switch_media
   WHERE (switch_media.received_at < (now() - '1 day'::interval));
END;

CREATE TABLE switch_changes (
    subject text NOT NULL,
    transaction_id xid8 DEFAULT pg_current_xact_id() NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION forget_switch_changes() RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM switch_changes AS old
   WHERE ((old.created_at < (now() - '01:00:00'::interval)) AND (EXISTS ( SELECT
            FROM switch_changes
           WHERE ((switch_changes.subject = old.subject) AND (switch_changes.transaction_id > old.transaction_id)))));
END;

CREATE FUNCTION forget_unconfirmed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.unconfirmed_settings := array(
    select setting from unnest(new.unconfirmed_settings) as setting where setting = any (settings_to_confirm(new)));
  return new;
end $$;

CREATE FUNCTION forget_unconfirmed_transcription() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update phone_lines set unconfirmed_settings = array_remove(unconfirmed_settings, 'transcription')
   where id = new.phone_line_id and 'transcription' = any (unconfirmed_settings);
  return null;
end $$;

CREATE FUNCTION has_one_reseller() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ((SELECT count(*) AS count FROM (SELECT FROM partners LIMIT 2) few) = 1);

CREATE FUNCTION homes() RETURNS TABLE(reseller uuid, reseller_name text, switch_name text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT partners.id,
     partners.name,
     switch_of(partners.id) AS switch_of
    FROM partners
   ORDER BY partners.created_at;
END;

CREATE PROCEDURE index_sort(IN target regclass, IN field text, IN is_nullable boolean DEFAULT false, IN only_where text DEFAULT 'true'::text)
    LANGUAGE plpgsql
    AS $$
declare
  key constant text := (
    select format(case when typcategory in ('S', 'E') then 'sort_key(%I)' else '%I' end, field)
      from pg_attribute join pg_type on pg_type.oid = atttypid where attrelid = target and attname = field);
begin
  execute format('create index on %s (partner_id, %s, id) where %s', target, key, only_where);
  if is_nullable then
    execute format('create index on %s (partner_id, %s desc nulls last, id desc) where %s', target, key, only_where);
  end if;
end $$;

CREATE TABLE fax_mails (
    fingerprint text NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION is_mail_known(fingerprints text[]) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (EXISTS (SELECT FROM fax_mails WHERE (fax_mails.fingerprint = ANY (is_mail_known.fingerprints))));

CREATE FUNCTION is_own_address(address uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM phone_numbers WHERE (phone_numbers.e911address_id = is_own_address.address)));

CREATE FUNCTION own_line_id() RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT users.phone_line_id FROM users WHERE (users.id = current_user_id()));

CREATE FUNCTION is_own_device(device uuid) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (EXISTS (SELECT FROM ports WHERE ((ports.device_id = is_own_device.device) AND (ports.phone_line_id = own_line_id()))));

CREATE TABLE voicemail_messages (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    file_id uuid NOT NULL,
    from_number text,
    from_name text,
    duration integer NOT NULL,
    status message_status DEFAULT 'new'::message_status NOT NULL,
    read_at timestamp(3) with time zone,
    deleted_at timestamp(3) with time zone,
    unnotified text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT voicemail_messages_check CHECK (((deleted_at IS NOT NULL) = (status = 'deleted'::message_status)))
);

CREATE FUNCTION is_own_file(file uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN ((EXISTS (SELECT FROM voicemail_messages WHERE (voicemail_messages.file_id = is_own_file.file))) OR (EXISTS (SELECT FROM fax_messages WHERE (fax_messages.file_id = is_own_file.file))) OR (EXISTS (SELECT FROM voicemail_boxes WHERE (voicemail_boxes.greeting_file_id = is_own_file.file))) OR (EXISTS (SELECT FROM calls WHERE (calls.recording_id = is_own_file.file))));

CREATE FUNCTION is_own_number(wanted text, at timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (EXISTS (SELECT FROM holder_of_number(is_own_number.wanted, is_own_number.at, NULL::uuid) holder_of_number(partner_id, customer_id, phone_line_id) WHERE ((holder_of_number.partner_id = current_partner_id()) AND (holder_of_number.customer_id IS NOT NULL))));

CREATE TABLE locations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    name text NOT NULL,
    address_id uuid,
    timezone text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    number_id uuid,
    emergency_number_id uuid
);

CREATE FUNCTION location_of(line uuid) RETURNS locations
    LANGUAGE sql STABLE
    RETURN (SELECT locations.*::locations AS locations FROM (locations JOIN extensions ON ((extensions.location_id = locations.id))) WHERE (extensions.phone_line_id = location_of.line));

CREATE TABLE shared_mailboxes (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    member_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION is_placed_otherwise(line uuid) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (((location_of(line)).emergency_number_id IS NOT NULL) OR (EXISTS (SELECT FROM shared_mailboxes WHERE (shared_mailboxes.id = is_placed_otherwise.line))));

CREATE FUNCTION is_restoring() RETURNS boolean
    LANGUAGE sql STABLE
    RETURN COALESCE((current_setting('app.restoring'::text, true) = 'on'::text), false);

CREATE FUNCTION is_voicemail_full(line uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (select count(*) filter (where status = 'new') >= 1000 or count(*) >= 10000
            from voicemail_messages
           where phone_line_id = line
             and created_at >= coalesce((select history_from from vacated_lines where id = line), '-infinity'));
end $$;

CREATE PROCEDURE isolate_tenants(IN target regclass, IN end_user_rule text DEFAULT 'false'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('alter table %s enable row level security', target);
  execute format(
    'create policy tenant on %s using (
       partner_id = (select current_partner_id()) and case when current_customer_id() is null then true else (%s) end)',
    target, end_user_rule);
end $$;

CREATE FUNCTION job_counts() RETURNS TABLE(kind text, state text, count integer)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT jobs.kind,
         CASE
             WHEN (jobs.run_at IS NULL) THEN 'given_up'::text
             WHEN (jobs.run_at <= now()) THEN 'due'::text
             ELSE 'waiting'::text
         END AS "case",
     count(*) AS count
    FROM jobs
   GROUP BY jobs.kind,
         CASE
             WHEN (jobs.run_at IS NULL) THEN 'given_up'::text
             WHEN (jobs.run_at <= now()) THEN 'due'::text
             ELSE 'waiting'::text
         END;
END;

CREATE FUNCTION keep_destination_targets() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $_$
begin
  delete from destination_targets where setting_id = old.id and setting = tg_table_name;
  insert into destination_targets (partner_id, customer_id, setting, setting_id, phone_line_id, extension_id, schedule_id, menu_id)
  select distinct new.partner_id, new.customer_id, tg_table_name, new.id,
         case when kind in ('line', 'voicemail') then target end,
         case when kind in ('ring_group', 'bridge') then target else (named ->> 'extension_id')::uuid end,
         case kind when 'schedule' then target end, case kind when 'menu' then target end
    from jsonb_path_query(to_jsonb(new) - 'type', 'strict $.** ? (exists (@.type))') as named,
         lateral (select named ->> 'type' as kind, (named ->> 'id')::uuid as target) as parts
   where named ?| array['id', 'extension_id'];
  return null;
end $_$;

CREATE PROCEDURE keep_summary(IN subject text, IN tallied text, IN sorts text[], IN nullable_sorts text[] DEFAULT '{}'::text[], IN others text[] DEFAULT '{}'::text[])
    LANGUAGE plpgsql
    AS $_$
declare
  -- Unlike enums, text can be looked up in an index under row-level security.
  fields constant text := (
    select string_agg(format(case typcategory when 'E' then '%I::text' else '%I' end, attname), ', ' order by attnum)
      from pg_attribute join pg_type on pg_type.oid = atttypid
     where attrelid = (subject || '_facts')::regclass and attname = any (
       string_to_array(tallied, ', ') || sorts || nullable_sorts || others || '{id, partner_id, created_at, search, lapses_at}'));
  kept text;
  field text;
begin
  execute format(
    'create view %1$s_fresh with (security_invoker = true) as select %3$s from %1$s_facts;
     create table %1$s_summary as table %1$s_fresh with no data;
     create table %1$s_tally as select partner_id, %2$s, 0 as count from %1$s_fresh with no data',
    subject, tallied, fields);
  call rebuild_summary(subject);
  -- Each search reads all of its index's pending list, so that is kept short.
  execute format(
    'alter table %1$s_summary add primary key (id);
     alter table %1$s_tally add unique nulls not distinct (partner_id, %2$s), set (fillfactor = 50);
     create index on %1$s_summary (partner_id, %2$s);
     create index on %1$s_summary using gin (search gin_trgm_ops) with (gin_pending_list_limit = 256)',
    subject, tallied);
  foreach field in array sorts || nullable_sorts || '{created_at}' loop
    call index_sort((subject || '_summary')::regclass, field, field = any (nullable_sorts));
  end loop;

  -- Staff may read them, and nobody may write them. The comment keeps them out of backups.
  foreach kept in array array[subject || '_summary', subject || '_tally'] loop
    execute format(
      'comment on table %1$s is ''derived'';
       alter table %1$s enable row level security;
       create policy staff_read on %1$s for select
         using (partner_id = (select current_partner_id() where current_customer_id() is null))',
      kept);
  end loop;

  kept := subject || '_summary';
  execute format($function$
    create function %1$s_refresh(ids uuid[]) returns void language plpgsql as $body$
    begin
      with fresh as materialized (select * from %1$s_fresh where id = any (ids)),
      stored as materialized (select * from %1$s_summary where id = any (ids)),
      counted as (
        insert into %1$s_tally as tally
        select partner_id, %2$s, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, %2$s having sum(weight) <> 0
            on conflict (partner_id, %2$s) do update set count = tally.count + excluded.count),
      removed as (delete from %1$s_summary where id = any (array(select id from stored except select id from fresh)))
      insert into %1$s_summary (table fresh except table stored)
          on conflict (id) do update set (%3$s) = (%4$s);
    end $body$
    $function$, subject, tallied, columns_of(kept::regclass), columns_of(kept::regclass, 'excluded.'));
end $_$;

CREATE PROCEDURE keep_to_operators(IN target regclass, IN anyone_reads boolean DEFAULT false)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy operators on %s using (current_operator() is not null)', target);
  if anyone_reads then
    execute format('create policy anyone_reads on %s for select using (true)', target);
  end if;
end $$;

CREATE TABLE softphones (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    kind text NOT NULL,
    name text,
    user_id uuid,
    session_id uuid,
    lapses_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone,
    sip_username text NOT NULL,
    sip_password text,
    registered_until timestamp(3) with time zone,
    last_registered timestamp(3) with time zone,
    last_network_ip text,
    last_network_port integer,
    last_network_proto text,
    user_agent text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT softphones_kind_check CHECK ((kind = ANY (ARRAY['browser'::text, 'app'::text])))
);

CREATE FUNCTION lapse_softphones() RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 UPDATE softphones SET registered_until = NULL::timestamp with time zone, sip_password =
         CASE
             WHEN (softphones.lapses_at <= now()) THEN NULL::text
             ELSE softphones.sip_password
         END
   WHERE (softphones.id = ANY (ARRAY( SELECT softphones_1.id
            FROM softphones softphones_1
           WHERE ((softphones_1.sip_password IS NOT NULL) AND (LEAST(softphones_1.lapses_at, softphones_1.registered_until) <= now()))
          FOR NO KEY UPDATE OF softphones_1 SKIP LOCKED)));
 DELETE FROM softphones
   WHERE (softphones.id = ANY (ARRAY( SELECT softphones_1.id
            FROM softphones softphones_1
           WHERE (softphones_1.ended_at < (now() - '30 days'::interval))
          FOR UPDATE OF softphones_1 SKIP LOCKED)));
END;

CREATE FUNCTION leave_destination() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.destination := null;
  return new;
end $$;

CREATE FUNCTION leave_extension() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.extension_id := null;
  return new;
end $$;

CREATE FUNCTION leave_locations() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  update locations set emergency_number_id = null
   where emergency_number_id = new.id and address_id is distinct from new.e911address_id;
  update locations set number_id = null where number_id = new.id and customer_id is distinct from new.customer_id;
  return null;
end $$;

CREATE FUNCTION line_accounts_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.registered_until is null) is not distinct from (new.registered_until is null) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'id', old.id), ('phone_lines', 'id', new.id), ('extensions', 'phone_line_id', old.id), ('extensions', 'phone_line_id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE VIEW line_names WITH (security_invoker='true') AS
 SELECT lines.id,
    known.name,
    entry.extension,
    NULLIF(concat_ws(' · '::text, known.name, COALESCE(entry.extension, main.number_display)), ''::text) AS label
   FROM (((phone_lines lines
     LEFT JOIN extensions entry ON (((entry.partner_id = lines.partner_id) AND (entry.phone_line_id = lines.id))))
     LEFT JOIN phone_numbers main ON (((main.phone_line_id = lines.id) AND (main.usage = 'primary_number'::number_usage))))
     CROSS JOIN LATERAL ( SELECT COALESCE(lines.name, entry.display_name, ( SELECT ((users.first_name || ' '::text) || users.last_name)
                   FROM users
                  WHERE (users.phone_line_id = lines.id)), main.friendly_name) AS name) known);

CREATE FUNCTION line_label(line uuid) RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT line_names.label FROM line_names WHERE (line_names.id = line_label.line));

CREATE FUNCTION line_of_account(username text) RETURNS TABLE(partner_id uuid, line_id uuid, is_enabled boolean)
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 1
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return query
    select ports.partner_id, phone_line_id, ports.status = 'enabled' and devices.status = 'enabled'
      from ports join devices on devices.id = ports.device_id
     where sip_username = username and phone_line_id is not null
    union all
    select account.partner_id, id, true from line_accounts as account where sip_username = username
    union all
    select softphones.partner_id, phone_line_id, sip_password is not null from softphones where sip_username = username;
end $$;

CREATE FUNCTION locations_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.emergency_number_id) is not distinct from (new.emergency_number_id) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'customer_id', old.customer_id), ('phone_lines', 'customer_id', new.customer_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION locations_feed_phone_numbers_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.number_id, old.emergency_number_id) is not distinct from (new.number_id, new.emergency_number_id) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_numbers', 'id', old.number_id), ('phone_numbers', 'id', new.number_id), ('phone_numbers', 'id', old.emergency_number_id), ('phone_numbers', 'id', new.emergency_number_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE TABLE user_groups (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    name text NOT NULL,
    default_features jsonb DEFAULT '{}'::jsonb NOT NULL,
    locked_settings text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION locked_settings_of(line uuid) RETURNS text[]
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT user_groups.locked_settings FROM (users JOIN user_groups ON ((user_groups.id = users.user_group_id))) WHERE ((users.phone_line_id = locked_settings_of.line) AND (users.partner_id = current_partner_id()) AND ((COALESCE(current_user_id(), locked_settings_of.line) = users.id) OR (COALESCE(current_user_id(), locked_settings_of.line) = locked_settings_of.line)))), '{}'::text[]);

CREATE TABLE devices (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    model_id uuid NOT NULL,
    mac text NOT NULL,
    status device_status DEFAULT 'unassigned'::device_status NOT NULL,
    byod boolean DEFAULT false NOT NULL,
    auto_provision boolean DEFAULT true NOT NULL,
    comment text,
    e911address_id uuid,
    labels jsonb DEFAULT '[]'::jsonb NOT NULL,
    custom_settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    keys jsonb,
    CONSTRAINT assigned_means_a_customer CHECK (((status = ANY (ARRAY['enabled'::device_status, 'disabled'::device_status])) = (customer_id IS NOT NULL))),
    CONSTRAINT devices_mac_check CHECK ((mac ~ '^[0-9A-F]{12}$'::text)),
    CONSTRAINT only_a_customers_device_has_an_address CHECK (((customer_id IS NOT NULL) OR (e911address_id IS NULL)))
);

CREATE FUNCTION macs_in_use(macs text[]) RETURNS SETOF text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT devices.mac
    FROM devices
   WHERE ((devices.mac = ANY (macs_in_use.macs)) AND (devices.status <> 'deleted'::device_status));
END;

CREATE FUNCTION may(permission text) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (permission <> ALL (string_to_array(COALESCE(current_setting('app.withheld'::text, true), ''::text), ','::text)));

CREATE FUNCTION may_present(digits text, reseller uuid, customer uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return exists (
    select from phone_numbers as own
     where number = digits and partner_id = reseller and (customer is null or customer_id = customer)
       and status in ('reseller_inventory', 'enabled', 'disabled')
       and (is_proven(proof) or proof = 'predates_proof' and not exists (
         select from phone_numbers as other
          where other.number = digits and other.partner_id <> reseller and other.proof <> 'none'
            and other.status not in ('ported_out', 'deleted') and other.type <> 'external')));
end $$;

CREATE FUNCTION move_voicemail_zones() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update voicemail_boxes set timezone = new.timezone
   where timezone = old.timezone and phone_line_id in (select id from phone_lines where customer_id = new.id);
  return null;
end $$;

CREATE TABLE subscriptions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    plan_id uuid NOT NULL,
    plan_quantity integer NOT NULL,
    currency text NOT NULL,
    sold_plan jsonb NOT NULL,
    sold_addons jsonb NOT NULL,
    sold_coupons jsonb NOT NULL,
    starts_at timestamp(3) with time zone NOT NULL,
    trial_end timestamp(3) with time zone,
    billing_cycles integer,
    last_cycle_end timestamp(3) with time zone,
    cancelled_at timestamp(3) with time zone,
    monthly_amounts bigint[] NOT NULL,
    monthly_steps timestamp(3) with time zone[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    earlier_plans jsonb DEFAULT '[]'::jsonb NOT NULL,
    plan_starts_at timestamp(3) with time zone,
    follows_service boolean DEFAULT false NOT NULL,
    CONSTRAINT subscriptions_billing_cycles_check CHECK ((billing_cycles >= 1)),
    CONSTRAINT subscriptions_check CHECK ((trial_end > starts_at)),
    CONSTRAINT subscriptions_check1 CHECK ((cardinality(monthly_amounts) = (cardinality(monthly_steps) + 1))),
    CONSTRAINT subscriptions_plan_quantity_check CHECK ((plan_quantity >= 0))
);

CREATE FUNCTION next_change_of(held subscriptions) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return (select min(moment)
            from unnest(array[held.starts_at, held.trial_end, held.last_cycle_end, held.cancelled_at] || held.monthly_steps) as moment
           where moment > now());
end $$;

CREATE FUNCTION note_filled_boxes() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  -- Materialized, or a box would be counted once for each of its new messages.
  with boxes as materialized (select distinct partner_id, customer_id, phone_line_id from added)
  insert into stale_documents (id, kind, reseller_id)
  select customer_id, 'customer', partner_id from boxes where is_voicemail_full(phone_line_id);
  return null;
end $$;

CREATE FUNCTION note_lapsed_claims() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  if (select count(*) from (select from partners limit 3) as few) > 2 then return null; end if;
  insert into stale_documents (id, kind, reseller_id)
  select coalesce(customer_id, id), case when customer_id is null then 'spare' else 'customer' end, partner_id
    from phone_numbers where proof = 'none' and status in ('reseller_inventory', 'enabled', 'disabled');
  return null;
end $$;

CREATE PROCEDURE note_lapsed_facts()
    LANGUAGE plpgsql
    AS $$
begin
  insert into stale_facts
  select (hashtext(partner_id::text) + (1::bigint << 62))::text::xid8, partner_id, subject, 'id', id
    from (select partner_id, 'subscriptions' as subject, id from subscriptions_summary where lapses_at <= now()
          union all select partner_id, 'customers', id from customers_summary where lapses_at <= now()
          union all select partner_id, 'phone_numbers', id from phone_numbers_summary where lapses_at <= now()) as lapsed
   order by subject, id on conflict do nothing;
end $$;

CREATE FUNCTION served_resellers() RETURNS SETOF uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT partners.id
    FROM partners
   WHERE is_served(partners.id);
END;

CREATE SEQUENCE document_versions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE routing_documents (
    id uuid NOT NULL,
    kind text NOT NULL,
    reseller_id uuid NOT NULL,
    version bigint DEFAULT nextval('document_versions'::regclass) NOT NULL,
    published_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE stale_documents (
    id uuid NOT NULL,
    kind text NOT NULL,
    reseller_id uuid NOT NULL,
    digits text
);

CREATE FUNCTION note_missing_documents() RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO stale_documents (id, kind, reseller_id)  SELECT wanted.id,
             wanted.kind,
             reseller.reseller
            FROM served_resellers() reseller(reseller),
             LATERAL documents_of(reseller.reseller) wanted(id, kind)
           WHERE (NOT (EXISTS ( SELECT
                    FROM routing_documents
                   WHERE (routing_documents.id = wanted.id))));
END;

CREATE FUNCTION note_moved_reseller() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  if new.switch_name = coalesce(old.switch_name, 'default') then return null; end if;
  insert into stale_documents (id, kind, reseller_id) select id, kind, new.reseller_id from documents_of(new.reseller_id);
  insert into switch_changes (subject) values ('accounts'), ('lamps') on conflict do nothing;
  return null;
end $$;

CREATE FUNCTION note_phone_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  case tg_table_name
    when 'devices' then perform note_stale_phones(array[new.id]);
    when 'ports' then perform note_stale_phones(array[new.device_id]);
    when 'customers' then perform note_stale_phones(array(select id from devices where customer_id = new.id));
    when 'locations' then perform note_stale_phones(array(
      select device_id from ports join extensions using (phone_line_id) where location_id = new.id));
    when 'phone_numbers' then perform note_stale_phones(array(select device_id from ports where phone_line_id = new.phone_line_id));
    when 'extensions' then perform note_stale_phones(array(
      select device_id from ports where phone_line_id in (old.phone_line_id, new.phone_line_id)
      union all
      select id from devices
       where customer_id = old.customer_id and keys is not null and keys @> jsonb_build_array(jsonb_build_object('extension_id', old.id))));
  end case;
  return null;
end $$;

CREATE FUNCTION note_registration() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into registration_changes (partner_id, customer_id, phone_line_id, account_id, is_online, ip_address, user_agent)
  select new.partner_id, new.customer_id, (to_jsonb(new) ->> tg_argv[0])::uuid, new.id, new.registered_until is not null,
         new.last_network_ip, new.user_agent
   where new.customer_id is not null;
  return null;
end $$;

CREATE FUNCTION note_stale_customer() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into stale_documents (id, kind, reseller_id)
  select id, 'customer', coalesce(new.partner_id, old.partner_id)
    from (values (new.customer_id), (nullif(old.customer_id, new.customer_id))) as affected (id) where id is not null;
  return null;
end $$;

CREATE FUNCTION note_stale_customer_itself() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into stale_documents (id, kind, reseller_id) values (new.id, 'customer', new.partner_id);
  return null;
end $$;

CREATE FUNCTION note_stale_number() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into stale_documents (id, kind, reseller_id, digits)
  select distinct coalesce(customer_id, id), case when customer_id is null then 'spare' else 'customer' end, partner_id, number
    from (values (old.id, old.customer_id, old.partner_id, old.number), (new.id, new.customer_id, new.partner_id, new.number))
         as sides (id, customer_id, partner_id, number)
   where id is not null;
  return null;
end $$;

CREATE TABLE provisioning_log (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    device_id uuid NOT NULL,
    ip_address text NOT NULL,
    user_agent text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    file text,
    served boolean DEFAULT true NOT NULL
);

CREATE TABLE stale_phones (
    device_id uuid NOT NULL,
    partner_id uuid NOT NULL,
    times_asked integer DEFAULT 0 NOT NULL,
    asked_at timestamp(3) with time zone
);

CREATE FUNCTION note_stale_phones(ids uuid[]) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO stale_phones (device_id, partner_id)  SELECT devices.id,
             devices.partner_id
            FROM devices
           WHERE ((devices.id = ANY (note_stale_phones.ids)) AND (EXISTS ( SELECT
                    FROM provisioning_log
                   WHERE ((provisioning_log.device_id = devices.id) AND provisioning_log.served))))
           ORDER BY devices.id ON CONFLICT(device_id) DO UPDATE SET times_asked = 0, asked_at = NULL::timestamp with time zone;
END;

CREATE FUNCTION note_stale_reseller() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  subject constant jsonb := coalesce(to_jsonb(new), to_jsonb(old));
  reseller constant uuid := subject ->> tg_argv[0];
begin
  insert into stale_documents (id, kind, reseller_id) values (reseller, 'reseller', reseller);
  return null;
end $$;

CREATE FUNCTION note_switch_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into switch_changes (subject) values (tg_argv[0]) on conflict do nothing;
  return null;
end $$;

CREATE FUNCTION numbers_held_by_others(numbers text[]) RETURNS SETOF text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT phone_numbers.number
    FROM phone_numbers
   WHERE ((phone_numbers.number IN ( SELECT unnest(numbers_held_by_others.numbers) AS unnest)) AND (phone_numbers.status <> ALL (ARRAY['ported_out'::number_status, 'deleted'::number_status])) AND (phone_numbers.type <> 'external'::number_type) AND (phone_numbers.partner_id <> current_partner_id()) AND (is_proven(phone_numbers.proof) OR ((phone_numbers.status = 'pending'::number_status) AND (phone_numbers.port_order_id IS NULL))));
END;

CREATE FUNCTION numbers_withheld(numbers text[]) RETURNS SETOF text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT phone_numbers.number
    FROM phone_numbers
   WHERE ((phone_numbers.number IN ( SELECT unnest(numbers_withheld.numbers) AS unnest)) AND (phone_numbers.status = 'deleted'::number_status) AND (phone_numbers.releasing OR (phone_numbers.aging_until > now())) AND (is_proven(phone_numbers.proof) OR (phone_numbers.partner_id = current_partner_id())));
END;

CREATE FUNCTION office_rights_of(person users, viewed uuid) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
begin
  if coalesce(viewed, person.customer_id) is null or person.is_business_user and not person.is_office_admin then
    return '{}';
  end if;
  return (select office_rights from customers where id = coalesce(viewed, person.customer_id));
end $$;

CREATE PROCEDURE open_to_office(IN target regclass, IN command text, IN rule text DEFAULT 'customer_id = current_customer_id()'::text)
    LANGUAGE plpgsql
    AS $$
begin
  execute format(
    'create policy office on %s for %s using ((select acts_as(''office'')) and partner_id = (select current_partner_id()) and %s)',
    target, command, rule);
end $$;

CREATE FUNCTION override_suspension() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update suspensions set status = 'overridden', ended_at = greatest(clock_timestamp(), starts_at)
   where customer_id = new.id and status = 'suspended';
  return null;
end $$;

CREATE FUNCTION owes_two_step(person uuid, partner uuid, role staff_role) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
  return role is not null and exists (select from partners where id = partner and require_two_step)
    and not exists (select from authenticators where user_id = person);
end $$;

CREATE TABLE vacated_lines (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    history_from timestamp(3) with time zone,
    has_former_settings boolean NOT NULL,
    has_revoked_logins boolean DEFAULT true NOT NULL,
    cleared_at timestamp(3) with time zone
);

CREATE FUNCTION own_history_from() RETURNS timestamp with time zone
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN COALESCE((SELECT vacated_lines.history_from FROM vacated_lines WHERE ((vacated_lines.id = COALESCE(own_line_id(), current_user_id())) AND (NOT acts_as('office'::text)))), '-infinity'::timestamp with time zone);

CREATE FUNCTION own_sip_server() RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT switches.sip_server FROM switches WHERE (switches.name = switch_of(current_partner_id())));

CREATE TABLE conference_bridges (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    status bridge_status DEFAULT 'enabled'::bridge_status NOT NULL,
    pin1 text,
    pin2 text,
    announce boolean DEFAULT false NOT NULL,
    waiting_room boolean DEFAULT false NOT NULL,
    bypass_pin_internally boolean DEFAULT false NOT NULL,
    enter_muted boolean DEFAULT false NOT NULL,
    end_when_host_leaves boolean DEFAULT false NOT NULL,
    record boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT the_pins_differ CHECK ((pin1 <> pin2)),
    CONSTRAINT waiting_needs_a_host CHECK (((pin2 IS NOT NULL) OR (NOT (waiting_room OR end_when_host_leaves))))
);

CREATE FUNCTION partner_of_bridge(bridge_id uuid) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT conference_bridges.partner_id FROM conference_bridges WHERE (conference_bridges.id = partner_of_bridge.bridge_id));

CREATE FUNCTION partner_of_customer(customer uuid) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT customers.partner_id FROM customers WHERE (customers.id = partner_of_customer.customer));

CREATE FUNCTION partner_of_fax(fax uuid) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT fax_messages.partner_id FROM fax_messages WHERE (fax_messages.id = (SELECT fax_of_command(partner_of_fax.fax) AS fax_of_command)));

CREATE FUNCTION partner_of_host(host text) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT partners.id FROM partners WHERE ((partners.login_host = partner_of_host.host) AND partners.login_host_proven));

CREATE FUNCTION partner_of_line(line_id uuid) RETURNS uuid
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT phone_lines.partner_id FROM phone_lines WHERE (phone_lines.id = partner_of_line.line_id));

CREATE FUNCTION phone_lines_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.customer_id, old.name, old.mode, old.status, old.created_at) is not distinct from (new.customer_id, new.name, new.mode, new.status, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'id', old.id), ('phone_lines', 'id', new.id), ('customers', 'id', old.customer_id), ('customers', 'id', new.customer_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION phone_lines_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from phone_lines_fresh where id = any (ids)),
      stored as materialized (select * from phone_lines_summary where id = any (ids)),
      counted as (
        insert into phone_lines_tally as tally
        select partner_id, status, mode, customer_type, lacks_e911, is_registered, presence, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, status, mode, customer_type, lacks_e911, is_registered, presence having sum(weight) <> 0
            on conflict (partner_id, status, mode, customer_type, lacks_e911, is_registered, presence) do update set count = tally.count + excluded.count),
      removed as (delete from phone_lines_summary where id = any (array(select id from stored except select id from fresh)))
      insert into phone_lines_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, status, mode, name, customer_name, customer_type, number, e911_status, lacks_e911, is_registered, presence, search) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.status, excluded.mode, excluded.name, excluded.customer_name, excluded.customer_type, excluded.number, excluded.e911_status, excluded.lacks_e911, excluded.is_registered, excluded.presence, excluded.search);
    end $$;

CREATE FUNCTION phone_numbers_feed_phone_numbers_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.customer_id, old.phone_line_id, old.extension_id, old.destination, old.number, old.type, old.status, old.usage, old.city, old.rate_center, old.area_code, old.e911_status,
   old.ported_in, old.friendly_name, old.port_order_id, old.aging_until, old.search, old.created_at) is not distinct from (new.customer_id, new.phone_line_id, new.extension_id, new.destination, new.number, new.type, new.status, new.usage, new.city, new.rate_center, new.area_code, new.e911_status,
   new.ported_in, new.friendly_name, new.port_order_id, new.aging_until, new.search, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_numbers', 'id', old.id), ('phone_numbers', 'id', new.id), ('phone_lines', 'id', old.phone_line_id), ('phone_lines', 'id', new.phone_line_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION phone_numbers_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from phone_numbers_fresh where id = any (ids)),
      stored as materialized (select * from phone_numbers_summary where id = any (ids)),
      counted as (
        insert into phone_numbers_tally as tally
        select partner_id, type, status, usage, ported_in, lacks_e911, is_available, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, type, status, usage, ported_in, lacks_e911, is_available having sum(weight) <> 0
            on conflict (partner_id, type, status, usage, ported_in, lacks_e911, is_available) do update set count = tally.count + excluded.count),
      removed as (delete from phone_numbers_summary where id = any (array(select id from stored except select id from fresh)))
      insert into phone_numbers_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, type, status, number, usage, ported_in, city, rate_center, area_code, customer_name, used_as, lacks_e911, is_available, search, lapses_at) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.type, excluded.status, excluded.number, excluded.usage, excluded.ported_in, excluded.city, excluded.rate_center, excluded.area_code, excluded.customer_name, excluded.used_as, excluded.lacks_e911, excluded.is_available, excluded.search, excluded.lapses_at);
    end $$;

CREATE FUNCTION plans_feed_subscriptions_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.name) is not distinct from (new.name) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('subscriptions', 'plan_id', old.id), ('subscriptions', 'plan_id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION ports_feed_devices_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.phone_line_id, old.registered_until is null) is not distinct from (new.phone_line_id, new.registered_until is null) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('devices', 'id', old.device_id), ('devices', 'id', new.device_id), ('phone_lines', 'id', old.phone_line_id), ('phone_lines', 'id', new.phone_line_id), ('extensions', 'phone_line_id', old.phone_line_id), ('extensions', 'phone_line_id', new.phone_line_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION prefixes_of(number text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY["left"(number, 1), "left"(number, 2), "left"(number, 3), "left"(number, 4), "left"(number, 5), "left"(number, 6), "left"(number, 7), "left"(number, 8), "left"(number, 9), "left"(number, 10), "left"(number, 11), "left"(number, 12), "left"(number, 13), "left"(number, 14), "left"(number, 15)];

CREATE FUNCTION public_logo(file_id uuid) RETURNS TABLE(content_type text, content bytea)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT files.content_type,
     files.content
    FROM (files
      JOIN partners ON ((partners.logo_id = files.id)))
   WHERE (files.id = public_logo.file_id);
END;

CREATE FUNCTION publish_documents() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  if not exists (select from stale_documents) then return; end if;
  perform pg_advisory_xact_lock(hashtext('patchbay documents'));
  with taken as (delete from stale_documents returning *)
  insert into routing_documents (id, kind, reseller_id)
  select id, kind, reseller_id from taken
  union
  select customer_id, 'customer', partner_id from phone_lines where outbound_caller_id in (select digits from taken)
  union
  select customer_id, 'customer', partner_id from phone_numbers
   where proof = 'predates_proof' and customer_id is not null and number in (select digits from taken)
      on conflict (id) do update set version = excluded.version, published_at = excluded.published_at;
end $$;

CREATE FUNCTION queue_for_rating() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into rating_queue (partner_id, customer_id, started_at, source)
  values (new.partner_id, new.customer_id, new.start_time, new.switch_call_id);
  return null;
end $$;

CREATE TABLE call_legs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    switch_call_id text NOT NULL,
    switch_leg_id text NOT NULL,
    reason text NOT NULL,
    phone_line_id uuid,
    destination destination NOT NULL,
    through_carrier boolean NOT NULL,
    cost_type call_cost_type NOT NULL,
    start_time timestamp(3) with time zone NOT NULL,
    answered_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone,
    duration integer NOT NULL,
    detail text,
    queue_id uuid GENERATED ALWAYS AS (
CASE reason
    WHEN 'queue'::text THEN (((destination)::jsonb ->> 'id'::text))::uuid
    ELSE NULL::uuid
END) STORED,
    CONSTRAINT call_legs_duration_check CHECK ((duration >= 0))
);

CREATE TABLE fax_uses (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    source text NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    number text,
    start_time timestamp(3) with time zone NOT NULL,
    pages integer NOT NULL
);

CREATE FUNCTION uses_of(customer uuid, call_id text) RETURNS TABLE(id uuid, kind text, phone_line_id uuid, number text, started_at timestamp with time zone, quantity integer, is_abroad boolean, is_fax boolean)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT (md5(((uses_of.call_id || ' '::text) || part.kind)))::uuid AS md5,
     part.kind,
     calls.phone_line_id,
     part.number,
     calls.start_time,
         CASE
             WHEN (part.kind = 'inbound'::text) THEN calls.duration
             WHEN (EXISTS ( SELECT
                FROM call_legs
               WHERE ((call_legs.switch_call_id = uses_of.call_id) AND (call_legs.customer_id = uses_of.customer))
              OFFSET 0)) THEN 0
             WHEN (part.kind = 'outbound'::text) THEN calls.duration
             WHEN ((calls.result = 'voicemail'::call_result) OR (part.number IS NULL) OR (part.number !~ '^\d{8,}$'::text) OR is_own_number(part.number, calls.start_time)) THEN 0
             ELSE calls.duration
         END AS duration,
     (calls.cost_type = 'international'::call_cost_type),
     (calls.type = 'fax'::call_type)
    FROM ( SELECT calls_1.id,
             calls_1.partner_id,
             calls_1.customer_id,
             calls_1.phone_line_id,
             calls_1.switch_call_id,
             calls_1.side,
             calls_1.direction,
             calls_1.type,
             calls_1.cost_type,
             calls_1.number,
             calls_1.from_number,
             calls_1.from_name,
             calls_1.caller_id_number,
             calls_1.to_number,
             calls_1.sip_to_user,
             calls_1.forwarded_to,
             calls_1.start_time,
             calls_1.answered_at,
             calls_1.ended_at,
             calls_1.duration,
             calls_1.result,
             calls_1.cause,
             calls_1.sip_code,
             calls_1.codec,
             calls_1.created_at,
             calls_1.updated_at,
             calls_1.recording_id,
             calls_1.search,
             calls_1.extension_id,
             calls_1.import_id
            FROM calls calls_1
           WHERE (calls_1.switch_call_id = uses_of.call_id)
          OFFSET 0) calls,
     LATERAL ( SELECT 'outbound'::text AS "?column?",
             calls.to_number
           WHERE ((calls.side = 'caller'::call_side) AND (calls.direction = 'outbound'::call_direction) AND (calls.to_number ~ '^\d{8,}$'::text))
         UNION ALL
          SELECT 'inbound'::text,
             calls.to_number
           WHERE ((calls.side = 'callee'::call_side) AND (calls.direction = 'inbound'::call_direction))
         UNION ALL
          SELECT 'onward'::text,
             calls.forwarded_to
           WHERE (calls.side = 'callee'::call_side)) part(kind, number)
   WHERE ((calls.customer_id = uses_of.customer) AND (calls.import_id IS NULL) AND ((calls.side = 'caller'::call_side) OR (uses_of.call_id !~ '~[0-9a-f-]{36}$'::text)))
 UNION ALL
  SELECT (md5(((uses_of.call_id || ' leg '::text) || legs.switch_leg_id)))::uuid AS md5,
         CASE legs.reason
             WHEN 'outbound'::text THEN 'outbound'::text
             ELSE 'onward'::text
         END AS "case",
     legs.phone_line_id,
         CASE
             WHEN ((legs.cost_type <> 'international'::call_cost_type) AND (length(digits.digits) = 10)) THEN ('1'::text || digits.digits)
             ELSE digits.digits
         END AS digits,
     legs.start_time,
     legs.duration,
     (legs.cost_type = 'international'::call_cost_type),
     (EXISTS ( SELECT
            FROM calls
           WHERE ((calls.switch_call_id = uses_of.call_id) AND (calls.type = 'fax'::call_type))
          OFFSET 0)) AS "exists"
    FROM ( SELECT call_legs.id,
             call_legs.partner_id,
             call_legs.customer_id,
             call_legs.switch_call_id,
             call_legs.switch_leg_id,
             call_legs.reason,
             call_legs.phone_line_id,
             call_legs.destination,
             call_legs.through_carrier,
             call_legs.cost_type,
             call_legs.start_time,
             call_legs.answered_at,
             call_legs.ended_at,
             call_legs.duration,
             call_legs.detail,
             call_legs.queue_id
            FROM call_legs
           WHERE (call_legs.switch_call_id = uses_of.call_id)
          OFFSET 0) legs,
     LATERAL regexp_replace(COALESCE(((legs.destination)::jsonb ->> 'number'::text), ''::text), '^011|\D'::text, ''::text, 'g'::text) digits(digits)
   WHERE ((legs.customer_id = uses_of.customer) AND legs.through_carrier AND (legs.reason <> 'emergency'::text) AND (digits.digits !~ '^[19]?(911|933|988)$'::text))
 UNION ALL
  SELECT (md5(uses_of.call_id))::uuid AS md5,
     'pages'::text,
     fax_uses.phone_line_id,
     fax_uses.number,
     fax_uses.start_time,
         CASE
             WHEN is_own_number(fax_uses.number, fax_uses.start_time) THEN 0
             ELSE fax_uses.pages
         END AS pages,
     false,
     true
    FROM fax_uses
   WHERE (starts_with(uses_of.call_id, 'pages-'::text) AND (fax_uses.partner_id = current_partner_id()) AND (fax_uses.source = uses_of.call_id) AND (fax_uses.customer_id = uses_of.customer));
END;

CREATE FUNCTION queued_uses(queued json) RETURNS TABLE(customer_id uuid, source text, id uuid, kind text, phone_line_id uuid, number text, started_at timestamp with time zone, quantity integer, is_abroad boolean, is_fax boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT wanted.customer_id,
     wanted.source,
     used.id,
     used.kind,
     used.phone_line_id,
     used.number,
     used.started_at,
     used.quantity,
     used.is_abroad,
     used.is_fax
    FROM ( SELECT DISTINCT entry.customer_id,
             entry.source
            FROM (json_to_recordset(queued_uses.queued) entry(customer_id uuid, source text)
              JOIN customers ON ((customers.id = entry.customer_id)))
           WHERE ((customers.partner_id = current_partner_id()) AND (current_customer_id() IS NULL))) wanted,
     LATERAL uses_of(wanted.customer_id, wanted.source) used(id, kind, phone_line_id, number, started_at, quantity, is_abroad, is_fax);
END;

CREATE TABLE rate_imports (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    rate_deck_id uuid NOT NULL,
    rates integer,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE rates (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    rate_deck_id uuid NOT NULL,
    import_id uuid NOT NULL,
    effective_from timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    first_increment integer NOT NULL,
    next_increment integer NOT NULL,
    is_dated boolean NOT NULL,
    prefix text NOT NULL COLLATE pg_catalog."C",
    rate numeric(14,10) NOT NULL,
    connect_fee numeric(14,10) NOT NULL,
    description text,
    search text GENERATED ALWAYS AS (((prefix || ' '::text) || search_key(COALESCE(description, ''::text)))) STORED NOT NULL,
    CONSTRAINT rates_connect_fee_check CHECK ((connect_fee >= (0)::numeric)),
    CONSTRAINT rates_first_increment_check CHECK ((first_increment > 0)),
    CONSTRAINT rates_next_increment_check CHECK ((next_increment > 0)),
    CONSTRAINT rates_rate_check CHECK ((rate >= (0)::numeric))
);

CREATE VIEW live_rates WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    rate_deck_id,
    import_id,
    effective_from,
    created_at,
    first_increment,
    next_increment,
    is_dated,
    prefix,
    rate,
    connect_fee,
    description,
    search
   FROM rates
  WHERE (import_id <> ALL (ARRAY( SELECT rate_imports.id
           FROM rate_imports
          WHERE (rate_imports.rates IS NULL))));

CREATE FUNCTION rate_for(deck uuid, number text, started_at timestamp with time zone) RETURNS SETOF live_rates
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT live_rates.id,
     live_rates.partner_id,
     live_rates.rate_deck_id,
     live_rates.import_id,
     live_rates.effective_from,
     live_rates.created_at,
     live_rates.first_increment,
     live_rates.next_increment,
     live_rates.is_dated,
     live_rates.prefix,
     live_rates.rate,
     live_rates.connect_fee,
     live_rates.description,
     live_rates.search
    FROM live_rates
   WHERE ((live_rates.rate_deck_id = rate_for.deck) AND (live_rates.prefix = ANY (prefixes_of(rate_for.number))) AND ((live_rates.effective_from <= rate_for.started_at) OR (NOT live_rates.is_dated)))
   ORDER BY (live_rates.effective_from > rate_for.started_at), (length(live_rates.prefix)) DESC, GREATEST(live_rates.effective_from, rate_for.started_at), live_rates.effective_from DESC, live_rates.created_at DESC
  LIMIT 1;
END;

CREATE PROCEDURE rebuild_summary(IN subject text)
    LANGUAGE plpgsql
    AS $_$
begin
  execute format(
    'truncate %1$s_summary, %1$s_tally;
     insert into %1$s_summary table %1$s_fresh;
     insert into %1$s_tally select %2$s, count(*) from %1$s_summary group by %2$s;
     analyze %1$s_summary, %1$s_tally',
    subject, columns_of((subject || '_tally')::regclass));
end $_$;

CREATE PROCEDURE rebuild_visit_counts()
    LANGUAGE plpgsql
    AS $$
begin
  truncate visit_counts, route_counts;
  insert into visit_counts
  select partner_id, quarter_of(started_at), count(*),
         coalesce(sum((select sum(views) from page_views where visit_id = visits.id)), 0),
         sum(extract(epoch from last_seen_at - started_at))
    from visits group by 1, 2;
  insert into route_counts
  select visits.partner_id, utc_day_of(started_at), route, sum(views)
    from visits join page_views on visit_id = visits.id group by 1, 2, 3;
end $$;

CREATE FUNCTION record_registrations(registrations jsonb) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    BEGIN ATOMIC
 WITH changed AS (
          SELECT ports_1.id,
             seen.username,
             seen.ip,
             seen.port,
             seen.proto,
             seen.user_agent,
             seen.expires_at
            FROM (jsonb_populate_recordset(NULL::registration, record_registrations.registrations) seen(username, ip, port, proto, user_agent, expires_at)
              JOIN ports ports_1 ON ((ports_1.sip_username = seen.username)))
           WHERE ((ports_1.partner_id IN ( SELECT served_resellers() AS served_resellers)) AND ((ports_1.registered_until IS DISTINCT FROM seen.expires_at) OR ((seen.expires_at IS NOT NULL) AND ((((ports_1.last_network_ip IS DISTINCT FROM seen.ip) OR (ports_1.last_network_port IS DISTINCT FROM seen.port)) OR (ports_1.last_network_proto IS DISTINCT FROM seen.proto)) OR (ports_1.user_agent IS DISTINCT FROM seen.user_agent)))) AND ((seen.expires_at IS NULL) OR ((ports_1.status = 'enabled'::port_status) AND ( SELECT (devices.status = 'enabled'::device_status)
                    FROM devices
                   WHERE (devices.id = ports_1.device_id)))))
           ORDER BY ports_1.device_id, ports_1.port_number
          FOR NO KEY UPDATE OF ports_1
         )
  UPDATE ports SET registered_until = changed.expires_at, last_network_port = changed.port, last_network_proto = changed.proto, last_network_ip = COALESCE(changed.ip, ports.last_network_ip), last_registered =
         CASE
             WHEN (changed.expires_at IS NULL) THEN ports.last_registered
             ELSE now()
         END, user_agent =
         CASE
             WHEN (changed.expires_at IS NULL) THEN ports.user_agent
             ELSE changed.user_agent
         END
    FROM changed
   WHERE (changed.id = ports.id);
 WITH changed AS (
          SELECT accounts.id,
             seen.username,
             seen.ip,
             seen.port,
             seen.proto,
             seen.user_agent,
             seen.expires_at
            FROM (jsonb_populate_recordset(NULL::registration, record_registrations.registrations) seen(username, ip, port, proto, user_agent, expires_at)
              JOIN line_accounts accounts ON ((accounts.sip_username = seen.username)))
           WHERE ((accounts.partner_id IN ( SELECT served_resellers() AS served_resellers)) AND ((accounts.registered_until IS DISTINCT FROM seen.expires_at) OR ((seen.expires_at IS NOT NULL) AND ((((accounts.last_network_ip IS DISTINCT FROM seen.ip) OR (accounts.last_network_port IS DISTINCT FROM seen.port)) OR (accounts.last_network_proto IS DISTINCT FROM seen.proto)) OR (accounts.user_agent IS DISTINCT FROM seen.user_agent)))))
           ORDER BY accounts.id
          FOR NO KEY UPDATE OF accounts
         )
  UPDATE line_accounts SET registered_until = changed.expires_at, last_network_port = changed.port, last_network_proto = changed.proto, last_network_ip = COALESCE(changed.ip, line_accounts.last_network_ip), last_registered =
         CASE
             WHEN (changed.expires_at IS NULL) THEN line_accounts.last_registered
             ELSE now()
         END, user_agent =
         CASE
             WHEN (changed.expires_at IS NULL) THEN line_accounts.user_agent
             ELSE changed.user_agent
         END
    FROM changed
   WHERE (changed.id = line_accounts.id);
END;

CREATE FUNCTION record_softphone_registrations(registrations jsonb) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 WITH changed AS (
          SELECT softphones_1.id,
             seen.username,
             seen.ip,
             seen.port,
             seen.proto,
             seen.user_agent,
             seen.expires_at
            FROM (jsonb_populate_recordset(NULL::registration, record_softphone_registrations.registrations) seen(username, ip, port, proto, user_agent, expires_at)
              JOIN softphones softphones_1 ON ((softphones_1.sip_username = seen.username)))
           WHERE ((softphones_1.partner_id IN ( SELECT served_resellers() AS served_resellers)) AND (softphones_1.sip_password IS NOT NULL) AND ((softphones_1.registered_until IS DISTINCT FROM seen.expires_at) OR ((seen.expires_at IS NOT NULL) AND (softphones_1.last_network_ip IS DISTINCT FROM seen.ip))))
           ORDER BY softphones_1.id
          FOR NO KEY UPDATE OF softphones_1
         )
  UPDATE softphones SET registered_until = changed.expires_at, last_network_port = changed.port, last_network_proto = changed.proto, last_network_ip = COALESCE(changed.ip, softphones.last_network_ip), last_registered =
         CASE
             WHEN (changed.expires_at IS NULL) THEN softphones.last_registered
             ELSE now()
         END, user_agent =
         CASE
             WHEN (changed.expires_at IS NULL) THEN softphones.user_agent
             ELSE changed.user_agent
         END
    FROM changed
   WHERE (changed.id = softphones.id);
END;

CREATE FUNCTION recording_line(call_id text, line uuid) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT calls.id,
     calls.partner_id,
     calls.customer_id
    FROM calls
   WHERE ((calls.switch_call_id = ANY (ARRAY[recording_line.call_id, ((recording_line.call_id || '~'::text) || recording_line.line)])) AND (calls.phone_line_id = recording_line.line) AND (calls.recording_id IS NULL) AND is_served(calls.partner_id, calls.start_time));
END;

CREATE FUNCTION recording_parties(call_id text) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT calls.id,
     calls.partner_id,
     calls.customer_id
    FROM (calls
      LEFT JOIN phone_lines ON ((phone_lines.id = calls.phone_line_id)))
   WHERE ((calls.switch_call_id = recording_parties.call_id) AND (calls.recording_id IS NULL) AND is_served(calls.partner_id, calls.start_time) AND ((( SELECT count(*) AS count
            FROM calls calls_1
           WHERE (calls_1.switch_call_id = recording_parties.call_id)) = 1) OR
         CASE calls.side
             WHEN 'caller'::call_side THEN phone_lines.record_outbound
             ELSE phone_lines.record_inbound
         END));
END;

CREATE FUNCTION refresh_summaries(transactions xid8[], most integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $_$
declare
  reseller constant uuid := (select partner from stale_facts where transaction_id = any (transactions) limit 1);
  noted record;
  ids uuid[];
begin
  if reseller is null then return false; end if;
  perform pg_advisory_xact_lock(hashtext('summaries'), hashtext(reseller::text));
  -- A crash that undoes this also brings the notes back.
  set local synchronous_commit = off;

  for noted in
    with notes as (
      delete from stale_facts where ctid = any (array(
        select own.ctid from unnest(transactions) as wanted,
          lateral (select ctid from stale_facts where transaction_id = wanted and partner = reseller limit most) as own))
      returning *)
    select subject, link, array_agg(transaction_id) as transaction_ids, array_agg(value) as links from notes group by subject, link
  loop
    ids := noted.links;
    if noted.link <> 'id' then
      -- Where a transaction's notes stand for too many rows, each of those gets a note of its own instead.
      execute format(
        'with linked as (
           select transaction_id, id, count(*) over (partition by transaction_id) > $5 as must_wait
             from unnest($3, $4) as notes (transaction_id, value) join %I on partner_id = $1 and %I = value),
         noted_again as (
           insert into stale_facts select transaction_id, $1, $2, ''id'', id from linked where must_wait on conflict do nothing)
         select array(select id from linked where not must_wait)', noted.subject, noted.link)
        into ids using reseller, noted.subject, noted.transaction_ids, noted.links, most;
    end if;
    if cardinality(ids) > 0 then
      execute format('select %I($1)', noted.subject || '_refresh') using ids;
    end if;
  end loop;
  return exists (select from stale_facts where transaction_id = any (transactions));
end $_$;

CREATE FUNCTION refuse_change_of_invoice() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception 'Invoice % is final.', old.number using errcode = 'check_violation';
end $$;

CREATE FUNCTION registered_usernames() RETURNS text[]
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ARRAY(SELECT accounts.sip_username FROM (SELECT ports.partner_id, ports.sip_username, ports.registered_until FROM ports UNION ALL SELECT line_accounts.partner_id, line_accounts.sip_username, line_accounts.registered_until FROM line_accounts UNION ALL SELECT softphones.partner_id, softphones.sip_username, softphones.registered_until FROM softphones) accounts WHERE ((accounts.registered_until IS NOT NULL) AND (accounts.partner_id IN (SELECT served_resellers() AS served_resellers))));

CREATE FUNCTION release_destinations() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  settings constant uuid[] := settings_naming(old.id);
  hang_up constant jsonb := '{"type": "hang_up"}';
begin
  if settings = '{}' then return old; end if;
  update call_forwarding
     set always = unless_naming(always, old.id), always_enabled = always_enabled and unless_naming(always, old.id) is not null,
         busy = unless_naming(busy, old.id), busy_enabled = busy_enabled and unless_naming(busy, old.id) is not null,
         no_answer = unless_naming(no_answer, old.id),
         no_answer_enabled = no_answer_enabled and unless_naming(no_answer, old.id) is not null,
         offline = unless_naming(offline, old.id),
         offline_enabled = offline_enabled and unless_naming(offline, old.id) is not null
   where id = any (settings);
  update follow_me
     set no_answer_destination_extra = unless_naming(no_answer_destination_extra, old.id),
         no_answer_destination = case when unless_naming(no_answer_destination_extra, old.id) is null
           then nullif(no_answer_destination, 'external') else no_answer_destination end,
         destinations = (
           select coalesce(jsonb_agg(entry || jsonb_build_object('order', place) order by place), '[]')
             from (select entry, row_number() over (order by former) as place
                     from jsonb_array_elements(destinations) with ordinality as listed (entry, former)
                    where unless_naming(entry -> 'destination', old.id) is not null) as kept)
   where id = any (settings);
  update ring_groups set fallback = default where id = any (settings);
  update phone_numbers set destination = null where id = any (settings);
  update schedules
     set open = coalesce(unless_naming(open, old.id), hang_up), closed = coalesce(unless_naming(closed, old.id), hang_up),
         holiday = unless_naming(holiday, old.id)
   where id = any (settings);
  update menus
     set no_choice = coalesce(unless_naming(no_choice, old.id), hang_up), wrong_choice = unless_naming(wrong_choice, old.id),
         keys = (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(keys)
                  where unless_naming(value, old.id) is not null)
   where id = any (settings);
  return old;
end $$;

CREATE FUNCTION release_fax_sender(address text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 UPDATE fax_senders SET is_confirmed = false, code_hash = NULL::text
   WHERE ((fax_senders.email = release_fax_sender.address) AND fax_senders.is_confirmed);
END;

CREATE FUNCTION remember_switch_events(events jsonb) RETURNS SETOF text
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO switch_events (id, type, call_id, at, event)  SELECT (sent.value ->> 'id'::text),
             (sent.value ->> 'type'::text),
                 CASE
                     WHEN ((sent.value ->> 'type'::text) ~~ 'call.%'::text) THEN (sent.value ->> 'call_id'::text)
                     ELSE NULL::text
                 END AS "case",
             ((sent.value ->> 'at'::text))::timestamp with time zone AS timestamptz,
             sent.value AS sent
            FROM jsonb_array_elements(remember_switch_events.events) sent(value) ON CONFLICT DO NOTHING
   RETURNING switch_events.id;
END;

CREATE TABLE remote_tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION remote_token_for(token_digest text) RETURNS TABLE(id uuid, name text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT remote_tokens.id,
     remote_tokens.name
    FROM remote_tokens
   WHERE (remote_tokens.digest = remote_token_for.token_digest);
END;

CREATE FUNCTION renew_port_credentials() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.sip_username := case when new.phone_line_id is not null
                           then 'p' || left(md5(gen_random_uuid()::text), 19) end;
  new.sip_password := null;
  new.registered_until := null;
  new.last_registered := null;
  new.last_network_ip := null;
  new.user_agent := null;
  return new;
end $$;

CREATE FUNCTION resellers_holding(numbers text[]) RETURNS SETOF uuid
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 1
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return query
    select distinct partner_id from phone_numbers
     where number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external'
       and is_served(partner_id);
end $$;

CREATE FUNCTION retry_rating() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  insert into rating_retries (partner_id, customer_id, import_id)
  values (new.partner_id, (to_jsonb(new) ->> 'customer_id')::uuid, case tg_table_name when 'rate_imports' then new.id end);
  return null;
end $$;

CREATE FUNCTION revoke_provisioning_key() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  delete from provisioning_keys where id = old.id;
  return null;
end $$;

CREATE FUNCTION routed_destination(stored jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE STRICT
    AS $$
declare
  shown constant jsonb := shown_destination(stored);
  target constant uuid := shown ->> 'id';
begin
  if target is null or current_customer_id() is null or exists (select from phone_lines where id = target)
     or exists (select from ring_groups where id = target) or exists (select from conference_bridges where id = target)
     or exists (select from schedules where id = target) or exists (select from menus where id = target) then
    return shown - 'extension_id';
  end if;
  return jsonb_build_object('type', 'number', 'number', coalesce(shown ->> 'extension', shown ->> 'number', ''));
end $$;

CREATE FUNCTION sample_devices(times timestamp with time zone[]) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 INSERT INTO device_samples (partner_id, taken_at, registered)  SELECT partners.id,
             taken_at.taken_at,
             COALESCE(online.devices, (0)::bigint) AS "coalesce"
            FROM ((partners
              LEFT JOIN ( SELECT ports.partner_id,
                     count(DISTINCT ports.device_id) AS devices
                    FROM ports
                   WHERE (ports.registered_until > now())
                   GROUP BY ports.partner_id) online ON ((online.partner_id = partners.id)))
              CROSS JOIN unnest(sample_devices.times) taken_at(taken_at))
           ORDER BY partners.id, taken_at.taken_at ON CONFLICT DO NOTHING;
END;

CREATE FUNCTION schedule_jobs(scheduled text, period interval) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT pg_advisory_xact_lock((hashtext('job schedules'::text))::bigint) AS pg_advisory_xact_lock;
 INSERT INTO jobs (partner_id, kind, payload, run_at)  SELECT partners.id,
             schedule_jobs.scheduled AS scheduled,
             '{}',
             (now() + schedule_jobs.period)
            FROM partners
           WHERE (NOT (EXISTS ( SELECT
                    FROM jobs jobs_1
                   WHERE ((jobs_1.partner_id = partners.id) AND (jobs_1.kind = schedule_jobs.scheduled) AND (jobs_1.run_at IS NOT NULL)))));
END;

CREATE FUNCTION search_calls(words text[], most integer) RETURNS uuid[]
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $_$
declare
  keys constant text[] := array(select search_key(word) from unnest(words) as word where length(search_key(word)) >= 3);
  ids uuid[];
begin
  if cardinality(keys) = 0 or current_customer_id() is not null then return null; end if;
  -- The offset keeps the planner to the index of words.
  execute format(
    'select array(select id from (select id, partner_id from calls where %s offset 0) as found where partner_id = $1 limit $2)',
    (select string_agg(format('search like %L', '%' || key || '%'), ' and ') from unnest(keys) as key))
    into ids using current_partner_id(), most;
  return ids;
end $_$;

CREATE FUNCTION search_summary(summary anyelement, words text[]) RETURNS SETOF anyelement
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $_$
begin
  if pg_typeof(summary)::text !~ '^\w+_summary$' then raise '% is no summary', pg_typeof(summary); end if;
  if current_customer_id() is not null then return; end if;
  return query execute format(
    'select * from %s where partner_id = $1 and %s',
    pg_typeof(summary),
    (select string_agg(format('search like %L', '%' || search_key(word) || '%'), ' and ') from unnest(words) as word))
    using current_partner_id();
end $_$;

CREATE FUNCTION sees_whole_account() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ((current_user_id() IS NULL) OR acts_as('office'::text) OR (EXISTS (SELECT FROM users WHERE ((users.id = current_user_id()) AND (NOT users.is_business_user)))));

CREATE TABLE destination_targets (
    partner_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    setting text NOT NULL,
    setting_id uuid NOT NULL,
    phone_line_id uuid,
    extension_id uuid,
    schedule_id uuid,
    menu_id uuid
);

CREATE FUNCTION settings_naming(target uuid) RETURNS uuid[]
    LANGUAGE sql STABLE
    RETURN ARRAY(SELECT destination_targets.setting_id FROM destination_targets WHERE (((((settings_naming.target = destination_targets.phone_line_id) OR (settings_naming.target = destination_targets.extension_id)) OR (settings_naming.target = destination_targets.schedule_id)) OR (settings_naming.target = destination_targets.menu_id)) AND (destination_targets.setting_id <> settings_naming.target)));

CREATE FUNCTION settings_to_confirm(line phone_lines) RETURNS text[]
    LANGUAGE sql STABLE
    RETURN array_remove(ARRAY[CASE WHEN (((line).features ->> 'e911_update'::text))::boolean THEN 'e911_update'::text ELSE NULL::text END, CASE WHEN (((line).features ->> 'sms'::text))::boolean THEN 'sms'::text ELSE NULL::text END, (SELECT 'transcription'::text FROM voicemail_boxes WHERE ((voicemail_boxes.phone_line_id = (settings_to_confirm.line).id) AND voicemail_boxes.transcription)), CASE WHEN (line).outgoing_fax_email2fax THEN 'email_to_fax'::text ELSE NULL::text END, CASE WHEN ((line).sip_media_handling = 'bypass'::media_handling) THEN 'media_bypass'::text ELSE NULL::text END], NULL::text);

CREATE FUNCTION shared_mailboxes_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.id) is not distinct from (new.id) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'id', old.id), ('phone_lines', 'id', new.id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION stand_in_number(line uuid) RETURNS text
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
declare
  place constant locations := location_of(line);
  -- The first of these that knows an address decides, and one that knows several leaves it unknown.
  known uuid[] := coalesce(
    (select array_agg(address_id) from (
       select address_id from former_line_addresses where phone_line_id = line
       union
       select e911address_id from ports join devices on devices.id = device_id
        where phone_line_id = line and e911address_id is not null) as places),
    (select array_agg(distinct e911address_id) from phone_numbers where phone_line_id = line and e911_status = 'active'),
    array[place.address_id]);
begin
  return (
    select number from phone_numbers as own join phone_lines as lines using (partner_id, customer_id)
     where lines.id = line
       and (array[e911address_id] = known and (e911_status = 'active' or own.id = place.emergency_number_id)
            or e911_status = 'disabled' and phone_line_id = line)
     order by e911_status = 'active' desc, own.id is not distinct from place.emergency_number_id desc,
              phone_line_id is not distinct from line desc, own.status = 'enabled' desc, number
     limit 1);
end $$;

CREATE FUNCTION sip_accounts() RETURNS TABLE(username text, sealed_password text, line_id uuid, codecs text[], number text, is_enabled boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT accounts.sip_username,
     accounts.sip_password,
     accounts.line_id,
     accounts.codecs,
     COALESCE(phone_numbers.number, stand_in_number(accounts.line_id)) AS "coalesce",
     accounts.is_enabled
    FROM (( SELECT ports.partner_id,
             ports.sip_username,
             ports.sip_password,
             ports.phone_line_id AS line_id,
             ports.sip_codecs AS codecs,
             ((ports.status = 'enabled'::port_status) AND (devices.status = 'enabled'::device_status)) AS is_enabled
            FROM (ports
              JOIN devices ON ((devices.id = ports.device_id)))
           WHERE (devices.status = ANY (ARRAY['enabled'::device_status, 'disabled'::device_status]))
         UNION ALL
          SELECT line_accounts.partner_id,
             line_accounts.sip_username,
             line_accounts.sip_password,
             line_accounts.id,
             '{}'::text[],
             true
            FROM line_accounts
         UNION ALL
          SELECT softphones.partner_id,
             softphones.sip_username,
             softphones.sip_password,
             softphones.phone_line_id,
             '{}'::text[],
             true
            FROM softphones
           WHERE (softphones.kind = 'app'::text)) accounts
      LEFT JOIN phone_numbers ON (((phone_numbers.phone_line_id = accounts.line_id) AND (phone_numbers.usage = 'primary_number'::number_usage))))
   WHERE ((accounts.sip_password IS NOT NULL) AND (accounts.partner_id IN ( SELECT served_resellers() AS served_resellers)))
   ORDER BY accounts.sip_username;
END;

CREATE FUNCTION sip_servers() RETURNS text[]
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ARRAY(SELECT switches.sip_server FROM switches WHERE (switches.sip_server IS NOT NULL) ORDER BY switches.name);

CREATE FUNCTION softphones_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.registered_until is null) is not distinct from (new.registered_until is null) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'id', old.phone_line_id), ('phone_lines', 'id', new.phone_line_id), ('extensions', 'phone_line_id', old.phone_line_id), ('extensions', 'phone_line_id', new.phone_line_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION sort_key(anyenum) RETURNS text
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
    AS $_$
begin
  return lower($1::text);
end $_$;

CREATE FUNCTION sort_key(text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(NORMALIZE($1, NFKD));

CREATE FUNCTION spare_kept_file() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return case when exists (select from kept_rows where file_id = old.id) then null else old end;
end $$;

CREATE FUNCTION stage_switch_media(media_id text, media_type text, bytes bytea, at_byte bigint) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  if at_byte > 0 and not exists (
    select from switch_media
     where (switch_name, id) = (current_switch(), media_id) and first_byte + octet_length(content) = at_byte) then
    return false;
  end if;
  delete from switch_media where (switch_name, id) = (current_switch(), media_id) and first_byte >= at_byte;
  insert into switch_media (id, content_type, content, first_byte) values (media_id, media_type, bytes, at_byte);
  return true;
end $$;

CREATE FUNCTION staged_switch_media(media_id text) RETURNS TABLE(content_type text, content bytea, size double precision)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT switch_media.content_type,
     switch_media.content,
     ( SELECT sum(octet_length(switch_media_1.content)) AS sum
            FROM switch_media switch_media_1
           WHERE ((switch_media_1.switch_name = current_switch()) AND (switch_media_1.id = staged_switch_media.media_id))) AS sum
    FROM switch_media
   WHERE ((switch_media.switch_name = current_switch()) AND (switch_media.id = staged_switch_media.media_id) AND (switch_media.first_byte = 0));
END;

CREATE FUNCTION subscriptions_feed_subscriptions_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.customer_id, old.plan_id, old.plan_quantity, old.currency, old.starts_at, old.trial_end, old.last_cycle_end, old.cancelled_at, old.monthly_amounts,
   old.monthly_steps, old.created_at) is not distinct from (new.customer_id, new.plan_id, new.plan_quantity, new.currency, new.starts_at, new.trial_end, new.last_cycle_end, new.cancelled_at, new.monthly_amounts,
   new.monthly_steps, new.created_at) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('subscriptions', 'id', old.id), ('subscriptions', 'id', new.id), ('customers', 'id', old.customer_id), ('customers', 'id', new.customer_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION subscriptions_refresh(ids uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
    begin
      with fresh as materialized (select * from subscriptions_fresh where id = any (ids)),
      stored as materialized (select * from subscriptions_summary where id = any (ids)),
      counted as (
        insert into subscriptions_tally as tally
        select partner_id, status, plan_id, currency, monthly_amount, sum(weight)
          from (select *, 1 as weight from fresh union all select *, -1 from stored) as changes
         group by partner_id, status, plan_id, currency, monthly_amount having sum(weight) <> 0
            on conflict (partner_id, status, plan_id, currency, monthly_amount) do update set count = tally.count + excluded.count),
      removed as (delete from subscriptions_summary where id = any (array(select id from stored except select id from fresh)))
      insert into subscriptions_summary (table fresh except table stored)
          on conflict (id) do update set (id, partner_id, created_at, plan_id, plan_quantity, currency, status, monthly_amount, starts_at, customer_name, plan_name, search, lapses_at) = (excluded.id, excluded.partner_id, excluded.created_at, excluded.plan_id, excluded.plan_quantity, excluded.currency, excluded.status, excluded.monthly_amount, excluded.starts_at, excluded.customer_name, excluded.plan_name, excluded.search, excluded.lapses_at);
    end $$;

CREATE FUNCTION switch_accounts() RETURNS TABLE(username text, device_id uuid, last_network_ip text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT ports.sip_username,
     ports.device_id,
     ports.last_network_ip
    FROM (ports
      JOIN devices ON ((devices.id = ports.device_id)))
   WHERE ((ports.status = 'enabled'::port_status) AND (devices.status = 'enabled'::device_status));
END;

CREATE FUNCTION switch_version(wanted text) RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN (SELECT ((count(*) || '-'::text) || COALESCE(max(switch_changes.transaction_id), '0'::xid8)) FROM switch_changes WHERE (switch_changes.subject = switch_version.wanted));

CREATE FUNCTION take_queued_faxes(lifetime interval) RETURNS TABLE(id uuid, partner_id uuid, line_id uuid, from_number text, to_number text, file_id uuid, content_type text)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 UPDATE fax_messages SET delivery_status = 'failed'::fax_delivery, failure_reason = fax_refusal(fax_messages.phone_line_id, (fax_messages.mailed_by IS NOT NULL))
   WHERE ((fax_messages.delivery_status = 'queued'::fax_delivery) AND (fax_refusal(fax_messages.phone_line_id, (fax_messages.mailed_by IS NOT NULL)) IS NOT NULL));
 UPDATE fax_messages AS fax SET delivery_status = 'sending'::fax_delivery, awaits_report = true
    FROM files
   WHERE ((files.id = fax.file_id) AND (fax.delivery_status = 'queued'::fax_delivery) AND is_served(fax.partner_id) AND (COALESCE(fax.retry_at, fax.created_at) >= (now() - take_queued_faxes.lifetime)) AND ((fax.retry_at IS NULL) OR (fax.retry_at <= now())))
   RETURNING COALESCE(fax.retry_ids[(fax.attempt - 1)], fax.id) AS "coalesce",
     fax.partner_id,
     fax.phone_line_id,
     fax.from_number,
     fax.to_number,
     files.id,
     files.content_type;
END;

CREATE FUNCTION take_switch_commands(lifetime interval) RETURNS TABLE(id uuid, partner_id uuid, payload jsonb)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 DELETE FROM jobs
   WHERE ((jobs.kind = 'switch_command'::text) AND (jobs.run_at < (now() - take_switch_commands.lifetime)));
 UPDATE jobs SET attempts = 1
   WHERE ((jobs.kind = 'switch_command'::text) AND (jobs.run_at >= (now() - take_switch_commands.lifetime)) AND (jobs.attempts = 0) AND is_served(jobs.partner_id))
   RETURNING jobs.id,
     jobs.partner_id,
     jobs.payload;
END;

CREATE FUNCTION tell_fax_sender() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  insert into jobs (partner_id, kind, payload)
  values (new.partner_id, 'messages.fax_result', jsonb_build_object('faxId', new.id, 'to', new.mailed_by));
  return null;
end $$;

CREATE FUNCTION touch_updated_at() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  new.updated_at := clock_timestamp();
  return new;
end $$;

CREATE PROCEDURE track_changes(IN target regclass, IN secrets text[] DEFAULT '{}'::text[])
    LANGUAGE plpgsql
    AS $$
begin
  execute format('create trigger touch before update on %s for each row execute function touch_updated_at()', target);
  call audit_rows(target, secrets);
end $$;

CREATE FUNCTION trash_line_messages() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  update fax_messages
     set delivery_status = 'failed', failure_reason = 'The line was deleted before the fax was sent.'
   where phone_line_id = old.id and delivery_status = 'queued';
  update fax_messages set status = 'deleted', deleted_at = now() where phone_line_id = old.id and status = 'new';
  update voicemail_messages set status = 'deleted', deleted_at = now() where phone_line_id = old.id and status = 'new';
  return null;
end $$;

CREATE TABLE imports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    kind text NOT NULL,
    dry_run boolean NOT NULL,
    reference text,
    status import_status DEFAULT 'checking'::import_status NOT NULL,
    percent integer DEFAULT 0 NOT NULL,
    created integer DEFAULT 0 NOT NULL,
    existing integer DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE FUNCTION unfinished_imports() RETURNS uuid[]
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    RETURN ARRAY(SELECT imports.id FROM imports WHERE ((imports.partner_id = current_partner_id()) AND (imports.status <> 'done'::import_status)));

CREATE FUNCTION unless_naming(stored jsonb, target uuid) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (COALESCE((stored ->> 'extension_id'::text), (stored ->> 'id'::text)) IS DISTINCT FROM (target)::text) THEN stored ELSE NULL::jsonb END;

CREATE FUNCTION unproven_numbers() RETURNS TABLE(partner_id uuid, partner_name text, number text, is_external boolean, proof number_proof)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT phone_numbers.partner_id,
     partners.name,
     phone_numbers.number,
     (phone_numbers.type = 'external'::number_type),
     phone_numbers.proof
    FROM (phone_numbers
      JOIN partners ON ((partners.id = phone_numbers.partner_id)))
   WHERE ((current_operator() IS NOT NULL) AND (phone_numbers.status = ANY (ARRAY['reseller_inventory'::number_status, 'enabled'::number_status, 'disabled'::number_status])) AND (NOT is_proven(phone_numbers.proof)));
END;

CREATE FUNCTION usage_price(billed integer, included integer, unit text, rate numeric, connect_fee numeric) RETURNS numeric
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN round((((LEAST(billed, 1))::numeric * connect_fee) + ((rate * ((billed - included))::numeric) / (CASE unit WHEN 'second'::text THEN 60 ELSE 1 END)::numeric)), 6);

CREATE TABLE api_keys (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    ending text NOT NULL,
    last_used_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    created_by text DEFAULT current_actor_name(),
    role staff_role NOT NULL,
    expires_at timestamp(3) with time zone
);

CREATE FUNCTION use_api_key(hash text, key_id uuid) RETURNS TABLE(id uuid, partner_id uuid, role staff_role)
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 UPDATE api_keys SET last_used_at = now()
   WHERE ((api_keys.token_hash = use_api_key.hash) AND COALESCE((api_keys.expires_at > now()), true) AND ((api_keys.last_used_at IS NULL) OR (api_keys.last_used_at < (now() - '00:01:00'::interval))));
 SELECT api_keys.id,
     api_keys.partner_id,
     api_keys.role
    FROM api_keys
   WHERE (((api_keys.token_hash = use_api_key.hash) OR (api_keys.id = use_api_key.key_id)) AND COALESCE((api_keys.expires_at > now()), true));
END;

CREATE TABLE password_links (
    token_hash text NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid NOT NULL,
    email text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);

CREATE FUNCTION user_for_password_link(hash text) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid, email text)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT users.id,
     users.partner_id,
     users.customer_id,
     users.email
    FROM (password_links
      JOIN users ON (((users.id = password_links.user_id) AND (lower(users.email) = lower(password_links.email)))))
   WHERE ((password_links.token_hash = user_for_password_link.hash) AND (password_links.expires_at > now()));
END;

CREATE FUNCTION user_for_session(session_id uuid) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid, role staff_role, owes_two_step boolean, office_rights text[], views_until timestamp with time zone)
    LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 1
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
begin
  return query
    select users.id, users.partner_id, coalesce(viewed_customer_id, users.customer_id), users.role,
           owes_two_step(users.id, users.partner_id, users.role), office_rights_of(users, viewed_customer_id),
           case when viewed_customer_id is not null then expires_at end
      from sessions join users on users.id = sessions.user_id
     where sessions.id = session_id and expires_at > now()
       and exists (select from admitted_users as admitted where admitted.id = users.id)
       and not exists (select from customers where customers.id = viewed_customer_id and status = 'deleted');
end $$;

CREATE VIEW admitted_users WITH (security_invoker='true') AS
 SELECT users.id,
    users.partner_id,
    users.customer_id,
    users.role
   FROM (users
     LEFT JOIN customers ON ((customers.id = users.customer_id)))
  WHERE ((users.customer_id IS NULL) OR (customers.portal_access AND (customers.status = ANY (ARRAY['enabled'::customer_status, 'suspended'::customer_status]))));

CREATE FUNCTION users_at_address(address text) RETURNS TABLE(id uuid, partner_id uuid, customer_id uuid, password_hash text, standing text, is_admitted boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT users.id,
     users.partner_id,
     users.customer_id,
     users.password_hash,
         CASE
             WHEN users.invited THEN 'invited'::text
             WHEN users.self_registered THEN 'registered'::text
             ELSE 'proven'::text
         END AS "case",
     (EXISTS ( SELECT
            FROM admitted_users
           WHERE (admitted_users.id = users.id))) AS "exists"
    FROM users
   WHERE (lower(users.email) = lower(users_at_address.address))
   ORDER BY users.invited, users.self_registered, users.created_at;
END;

CREATE FUNCTION users_feed_phone_lines_summary() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    AS $$
    begin
      if (old.phone_line_id, old.first_name, old.last_name) is not distinct from (new.phone_line_id, new.first_name, new.last_name) then return null; end if;
      insert into stale_facts (partner, subject, link, value)
      select coalesce(new.partner_id, old.partner_id), * from (values ('phone_lines', 'id', old.phone_line_id), ('phone_lines', 'id', new.phone_line_id)) as notes (subject, link, value)
       where value is not null on conflict do nothing;
      perform set_config('app.noted_in', pg_current_xact_id()::text, true);
      return null;
    end $$;

CREATE FUNCTION utc_day_of(moment timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN date_bin('24:00:00'::interval, moment, '1970-01-01 00:00:00+00'::timestamp with time zone);

CREATE FUNCTION voicemail_lamps() RETURNS TABLE(line_id uuid, unread integer, heard integer)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'public', 'pg_temp'
    BEGIN ATOMIC
 SELECT voicemail_messages.phone_line_id,
     count(*) FILTER (WHERE (voicemail_messages.read_at IS NULL)) AS count,
     count(voicemail_messages.read_at) AS count
    FROM (voicemail_messages
      LEFT JOIN vacated_lines ON ((vacated_lines.id = voicemail_messages.phone_line_id)))
   WHERE ((voicemail_messages.status = 'new'::message_status) AND (voicemail_messages.created_at >= COALESCE(vacated_lines.history_from, '-infinity'::timestamp with time zone)) AND (voicemail_messages.partner_id IN ( SELECT served_resellers() AS served_resellers)))
   GROUP BY voicemail_messages.phone_line_id;
END;

CREATE FUNCTION write_event(partner uuid, event_type text, listeners uuid[], record jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  with event as (
    insert into events (partner_id, type, record_id, known)
    select partner, event_type, (record ->> 'id')::uuid, jsonb_object_agg(key, value)
      from jsonb_each(record)
     where key in ('id', 'customer_id', 'phone_line_id', 'external_id', 'account_number', 'number')
    on conflict do nothing returning id
  ), delivery as (
    insert into webhook_deliveries (partner_id, webhook_id, event_id)
    select partner, listener, event.id from event, unnest(listeners) as listener returning id, webhook_id
  )
  insert into jobs (partner_id, kind, key, payload)
  select partner, 'webhooks.deliver', webhook_id, jsonb_build_object('id', id, 'webhook_id', webhook_id, 'attempts', 0)
    from delivery;
end $$;

CREATE TABLE account_holders (
    customer_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    email text NOT NULL,
    lost_two_step boolean NOT NULL
);

CREATE TABLE accruals (
    subscription_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    until timestamp(3) with time zone NOT NULL
);

CREATE TABLE addons (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    status catalogue_status DEFAULT 'active'::catalogue_status NOT NULL,
    name text NOT NULL,
    description text,
    type addon_type,
    charge_type addon_charge_type NOT NULL,
    "interval" integer NOT NULL,
    interval_unit addon_interval_unit NOT NULL,
    currency text NOT NULL,
    price integer NOT NULL,
    setup_cost integer NOT NULL,
    usage addon_usage NOT NULL,
    quantity_unit text,
    meta_data jsonb NOT NULL,
    search text GENERATED ALWAYS AS (((search_key(name) || ' '::text) || search_key(COALESCE(description, ''::text)))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT addons_check CHECK (((charge_type = 'non_recurring'::addon_charge_type) OR (type IS NOT NULL))),
    CONSTRAINT addons_check1 CHECK (((usage = 'quantity'::addon_usage) = (quantity_unit IS NOT NULL))),
    CONSTRAINT addons_interval_check CHECK (("interval" >= 1)),
    CONSTRAINT addons_price_check CHECK ((price >= 0)),
    CONSTRAINT addons_setup_cost_check CHECK ((setup_cost >= 0))
);

CREATE TABLE addresses (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    status address_status DEFAULT 'enabled'::address_status NOT NULL,
    is_default boolean DEFAULT false NOT NULL,
    first_name text NOT NULL,
    last_name text NOT NULL,
    business_name text,
    street_num text NOT NULL,
    street_name text NOT NULL,
    address_type text,
    address_type_num text,
    city text NOT NULL,
    state text,
    postal_code text NOT NULL,
    country text NOT NULL,
    phone text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    phone_extension text,
    CONSTRAINT a_deleted_address_is_no_default CHECK (((status <> 'deleted'::address_status) OR (NOT is_default)))
);

CREATE TABLE authenticators (
    user_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    sealed_secret text NOT NULL,
    last_step integer NOT NULL,
    recovery_hashes text[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE billing_runs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    as_of timestamp(3) with time zone NOT NULL,
    finalize boolean NOT NULL,
    is_scheduled boolean NOT NULL,
    last_customer uuid,
    customers integer NOT NULL,
    checked integer DEFAULT 0 NOT NULL,
    created integer DEFAULT 0 NOT NULL,
    finalized integer DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT billing_runs_status_check CHECK ((status = ANY (ARRAY['running'::text, 'done'::text])))
);

CREATE TABLE billing_settings (
    id uuid DEFAULT current_partner_id() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    starts_at timestamp(3) with time zone,
    due_days integer DEFAULT 14 NOT NULL,
    number_prefix text DEFAULT 'INV-'::text NOT NULL,
    seller_details text,
    invoice_note text,
    schedule text DEFAULT 'off'::text NOT NULL,
    run_day integer DEFAULT 1 NOT NULL,
    next_run_at timestamp(3) with time zone,
    auto_finalize boolean DEFAULT false NOT NULL,
    mail_invoices boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT billing_settings_check CHECK ((partner_id = id)),
    CONSTRAINT billing_settings_due_days_check CHECK ((due_days >= 0)),
    CONSTRAINT billing_settings_run_day_check CHECK (((run_day >= 1) AND (run_day <= 28))),
    CONSTRAINT billing_settings_schedule_check CHECK ((schedule = ANY (ARRAY['off'::text, 'monthly'::text, 'daily'::text])))
);

CREATE TABLE bridge_recordings (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    bridge_id uuid NOT NULL,
    file_id uuid NOT NULL,
    duration integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE bulk_changes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    action text NOT NULL,
    given jsonb NOT NULL,
    status text DEFAULT 'previewing'::text NOT NULL,
    user_id uuid DEFAULT current_user_id() NOT NULL,
    user_name text DEFAULT current_actor_name(),
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT bulk_changes_status_check CHECK ((status = ANY (ARRAY['previewing'::text, 'previewed'::text, 'applying'::text, 'applied'::text, 'reverting'::text, 'reverted'::text])))
);

CREATE TABLE bulk_rows (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    bulk_change_id uuid NOT NULL,
    record_id uuid NOT NULL,
    customer_id uuid,
    name text,
    outcome text DEFAULT 'waiting'::text NOT NULL,
    reason text,
    CONSTRAINT bulk_rows_outcome_check CHECK ((outcome = ANY (ARRAY['waiting'::text, 'will_change'::text, 'unchanged'::text, 'refused'::text, 'changed'::text, 'reverted'::text, 'not_reverted'::text])))
);

CREATE TABLE business_defaults (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    ring_strategy ring_strategy NOT NULL,
    ring_timeout integer NOT NULL,
    trunk_call_paths integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT business_defaults_check CHECK ((customer_id = id)),
    CONSTRAINT business_defaults_ring_timeout_check CHECK (((ring_timeout >= 5) AND (ring_timeout <= 120))),
    CONSTRAINT business_defaults_trunk_call_paths_check CHECK (((trunk_call_paths >= 1) AND (trunk_call_paths <= 20)))
);

CREATE TABLE call_forwarding (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    always_enabled boolean DEFAULT false NOT NULL,
    always destination,
    busy_enabled boolean DEFAULT false NOT NULL,
    busy destination,
    no_answer_enabled boolean DEFAULT false NOT NULL,
    no_answer destination,
    offline_enabled boolean DEFAULT false NOT NULL,
    offline destination,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT call_forwarding_check CHECK (((always IS NOT NULL) OR (NOT always_enabled))),
    CONSTRAINT call_forwarding_check1 CHECK (((busy IS NOT NULL) OR (NOT busy_enabled))),
    CONSTRAINT call_forwarding_check2 CHECK (((no_answer IS NOT NULL) OR (NOT no_answer_enabled))),
    CONSTRAINT call_forwarding_check3 CHECK (((offline IS NOT NULL) OR (NOT offline_enabled)))
);

CREATE TABLE call_quality (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    switch_call_id text NOT NULL,
    switch_leg_id text NOT NULL,
    phone_line_id uuid,
    measured_at timestamp(3) with time zone NOT NULL,
    lost_in_percent double precision NOT NULL,
    lost_out_percent double precision NOT NULL,
    jitter_ms integer NOT NULL,
    round_trip_ms integer,
    score double precision NOT NULL
);

CREATE TABLE calling_alerts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    until timestamp(3) with time zone NOT NULL,
    calls integer NOT NULL,
    minutes integer NOT NULL,
    usual_minutes integer NOT NULL,
    dismissed_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE carrier_orders (
    number_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    order_id text,
    sent_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE carrier_syncs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    status carrier_sync_status DEFAULT 'running'::carrier_sync_status NOT NULL,
    next_page integer DEFAULT 1 NOT NULL,
    added integer DEFAULT 0 NOT NULL,
    existing integer DEFAULT 0 NOT NULL,
    inactive integer DEFAULT 0 NOT NULL,
    on_other_connections integer DEFAULT 0 NOT NULL,
    unavailable text[] DEFAULT '{}'::text[] NOT NULL,
    error text,
    started_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE charges (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid,
    subscription_id uuid,
    key text,
    "position" integer DEFAULT 0 NOT NULL,
    currency text NOT NULL,
    kind text NOT NULL,
    description text NOT NULL,
    quantity integer NOT NULL,
    amount bigint NOT NULL,
    tax_bases jsonb NOT NULL,
    due_at timestamp(3) with time zone NOT NULL,
    period_end timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT charges_check CHECK ((num_nulls(subscription_id, key) =
CASE kind
    WHEN 'one_off'::text THEN 2
    ELSE 0
END)),
    CONSTRAINT charges_kind_check CHECK ((kind = ANY (ARRAY['plan'::text, 'addon'::text, 'setup'::text, 'discount'::text, 'proration'::text, 'one_off'::text])))
);

CREATE TABLE checkouts (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    session_id text NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    url text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    readings_begun integer DEFAULT 0 NOT NULL,
    reading_applied integer DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT checkouts_status_check CHECK ((status = ANY (ARRAY['open'::text, 'pending'::text, 'paid'::text, 'failed'::text, 'expired'::text])))
);

CREATE TABLE coupons (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    status catalogue_status DEFAULT 'active'::catalogue_status NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    description text,
    discount_type discount_type NOT NULL,
    discount_amount integer,
    discount_percentage double precision,
    apply_on coupon_target NOT NULL,
    plan_constraint coupon_constraint NOT NULL,
    plan_ids uuid[] NOT NULL,
    addon_constraint coupon_constraint NOT NULL,
    addon_ids uuid[] NOT NULL,
    duration_type coupon_duration NOT NULL,
    duration_month integer,
    max_redemptions integer,
    redemptions integer DEFAULT 0 NOT NULL,
    valid_till timestamp(3) with time zone,
    meta_data jsonb NOT NULL,
    search text GENERATED ALWAYS AS (((search_key(name) || ' '::text) || search_key(code))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT coupons_check CHECK (((discount_type = 'fixed_amount'::discount_type) = (discount_amount IS NOT NULL))),
    CONSTRAINT coupons_check1 CHECK (((discount_type = 'percentage'::discount_type) = (discount_percentage IS NOT NULL))),
    CONSTRAINT coupons_check2 CHECK (((duration_type = 'limited_period'::coupon_duration) = (duration_month IS NOT NULL))),
    CONSTRAINT coupons_discount_amount_check CHECK ((discount_amount >= 0)),
    CONSTRAINT coupons_discount_percentage_check CHECK (((discount_percentage >= (0)::double precision) AND (discount_percentage <= (100)::double precision))),
    CONSTRAINT coupons_duration_month_check CHECK ((duration_month >= 1)),
    CONSTRAINT coupons_max_redemptions_check CHECK ((max_redemptions >= 0))
);

CREATE TABLE credit_notes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    sequence integer NOT NULL,
    number text NOT NULL,
    currency text NOT NULL,
    reason text NOT NULL,
    taxes jsonb NOT NULL,
    subtotal bigint NOT NULL,
    tax bigint NOT NULL,
    total bigint GENERATED ALWAYS AS ((subtotal + tax)) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT credit_notes_subtotal_check CHECK ((subtotal >= 0))
);

CREATE VIEW current_subscriptions WITH (security_invoker='true') AS
 SELECT id,
    customer_id,
    plan_id,
    plan_quantity,
    currency,
    sold_plan,
    sold_addons,
    sold_coupons,
    starts_at,
    trial_end,
    billing_cycles,
    cancelled_at,
    created_at,
    updated_at,
    LEAST(cancelled_at, last_cycle_end) AS ends_at,
        CASE
            WHEN (LEAST(cancelled_at, last_cycle_end) <= now()) THEN 'cancelled'::text
            WHEN (starts_at > now()) THEN 'future'::text
            WHEN (trial_end > now()) THEN 'in_trial'::text
            ELSE 'active'::text
        END AS status,
    (
        CASE
            WHEN (LEAST(cancelled_at, last_cycle_end) <= now()) THEN (0)::bigint
            ELSE monthly_amounts[(width_bucket(now(), monthly_steps) + 1)]
        END)::double precision AS monthly_amount,
    earlier_plans,
    plan_starts_at
   FROM subscriptions;

CREATE TABLE customer_notes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    body text NOT NULL,
    author_name text DEFAULT current_actor_name(),
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE VIEW customer_service WITH (security_invoker='true') AS
 SELECT customers.id AS customer_id,
    ( SELECT (count(*))::integer AS count
           FROM phone_lines lines
          WHERE (((lines.partner_id = customers.partner_id) AND (lines.customer_id = customers.id)) AND (lines.status = 'enabled'::line_status) AND (NOT (EXISTS ( SELECT
                   FROM shared_mailboxes
                  WHERE (shared_mailboxes.id = lines.id)))))) AS seats,
    numbers.local_number,
    numbers.tollfree_number,
    numbers.international_number
   FROM customers,
    LATERAL ( SELECT (count(*) FILTER (WHERE ((held.type = 'local'::number_type) AND (held.usage <> 'primary_number'::number_usage))))::integer AS local_number,
            (count(*) FILTER (WHERE (held.type = 'tollfree'::number_type)))::integer AS tollfree_number,
            (count(*) FILTER (WHERE (held.type = 'international'::number_type)))::integer AS international_number
           FROM phone_numbers held
          WHERE (((held.partner_id = customers.partner_id) AND (held.customer_id = customers.id)) AND (held.status = 'enabled'::number_status))) numbers;

CREATE VIEW customers_facts WITH (security_invoker='true') AS
 SELECT customers.id,
    customers.partner_id,
    customers.created_at,
    customers.updated_at,
    customers.account_number,
    customers.type,
    customers.status,
    customers.first_name,
    customers.last_name,
    customers.business_name,
    customers.display_name,
    customers.email,
    customers.phone,
    customers.phone_extension,
    customers.currency,
    customers.language,
    customers.timezone,
    customers.portal_access,
    customers.labels,
    customers.search,
    customers.external_id,
    customers.office_rights,
    billing.balance,
    billing.subscribed,
    billing.upcoming_balance,
    service.lines_in_service,
    ((service.lines_in_service > 0) AND (billing.running = 0)) AS is_unbilled,
    ( SELECT min(next_change_of(held.*)) AS min
           FROM subscriptions held
          WHERE (held.customer_id = customers.id)) AS lapses_at
   FROM ((customers
     LEFT JOIN LATERAL ( SELECT COALESCE(sum(held.monthly_amount) FILTER (WHERE (held.status = 'active'::text)), (0)::double precision) AS balance,
            (count(*) FILTER (WHERE (held.status = 'active'::text)) > 0) AS subscribed,
            sum(held.monthly_amount) FILTER (WHERE (held.status = ANY (ARRAY['in_trial'::text, 'future'::text]))) AS upcoming_balance,
            count(*) FILTER (WHERE (held.status <> 'cancelled'::text)) AS running
           FROM current_subscriptions held
          WHERE (held.customer_id = customers.id)) billing ON (true))
     LEFT JOIN LATERAL ( SELECT (count(*))::integer AS lines_in_service
           FROM phone_lines lines
          WHERE (((lines.partner_id = customers.partner_id) AND (lines.customer_id = customers.id)) AND (lines.status = 'enabled'::line_status))) service ON (true))
  WHERE (customers.status <> 'deleted'::customer_status);

CREATE VIEW customers_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    account_number,
    (type)::text AS type,
    (status)::text AS status,
    first_name,
    display_name,
    email,
    search,
    balance,
    lines_in_service,
    is_unbilled,
    lapses_at
   FROM customers_facts;

CREATE TABLE customers_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    account_number text,
    type text,
    status text,
    first_name text,
    display_name text,
    email text,
    search text,
    balance double precision,
    lines_in_service integer,
    is_unbilled boolean,
    lapses_at timestamp with time zone
);

CREATE TABLE customers_tally (
    partner_id uuid,
    type text,
    status text,
    is_unbilled boolean,
    count integer
)
WITH (fillfactor='50');

CREATE TABLE device_models (
    id uuid NOT NULL,
    brand_name text NOT NULL,
    model_name text NOT NULL,
    total_ports integer NOT NULL,
    codecs text[] NOT NULL,
    search text GENERATED ALWAYS AS (search_key((brand_name || model_name))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT device_models_total_ports_check CHECK ((total_ports > 0))
);

CREATE TABLE device_orders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    reference text GENERATED ALWAYS AS (upper("left"((id)::text, 8))) STORED NOT NULL,
    status device_order_status DEFAULT 'submitted'::device_order_status NOT NULL,
    items jsonb NOT NULL,
    shipping_address text NOT NULL,
    mailed_to text,
    macs text[] DEFAULT '{}'::text[] NOT NULL,
    closed_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT device_orders_items_check CHECK ((jsonb_array_length(items) > 0))
);

CREATE VIEW devices_facts WITH (security_invoker='true') AS
 SELECT devices.id,
    devices.partner_id,
    devices.created_at,
    devices.updated_at,
    devices.status,
    devices.labels,
    devices.custom_settings,
    devices.customer_id,
    devices.e911address_id,
    devices.model_id,
    devices.mac,
    devices.byod,
    devices.auto_provision,
    models.brand_name,
    models.model_name,
    models.total_ports,
    customers.display_name AS customer_name,
        CASE
            WHEN (current_customer_id() IS NULL) THEN devices.comment
            ELSE NULL::text
        END AS comment,
    (EXISTS ( SELECT
           FROM ports
          WHERE ((ports.device_id = devices.id) AND (ports.registered_until IS NOT NULL))
         OFFSET 0)) AS is_registered,
    concat_ws(' '::text, lower(devices.mac), models.search, search_key(customers.display_name)) AS search
   FROM ((devices
     JOIN device_models models ON ((models.id = devices.model_id)))
     LEFT JOIN customers ON ((customers.id = devices.customer_id)));

CREATE VIEW devices_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    (status)::text AS status,
    mac,
    byod,
    brand_name,
    model_name,
    total_ports,
    customer_name,
    comment,
    is_registered,
    search
   FROM devices_facts;

CREATE TABLE devices_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    status text,
    mac text,
    byod boolean,
    brand_name text,
    model_name text,
    total_ports integer,
    customer_name text,
    comment text,
    is_registered boolean,
    search text
);

CREATE TABLE devices_tally (
    partner_id uuid,
    status text,
    byod boolean,
    is_registered boolean,
    count integer
)
WITH (fillfactor='50');

CREATE TABLE document_counters (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    kind text NOT NULL,
    last integer NOT NULL,
    CONSTRAINT document_counters_kind_check CHECK ((kind = ANY (ARRAY['invoice'::text, 'credit_note'::text])))
);

CREATE TABLE document_mailings (
    document_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    invoice_id uuid NOT NULL,
    sent_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE events (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    type text NOT NULL,
    record_id uuid NOT NULL,
    caused_by text DEFAULT ((pg_current_xact_id() || ' '::text) || EXTRACT(epoch FROM now())) NOT NULL,
    known jsonb NOT NULL,
    body text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE VIEW phone_lines_facts WITH (security_invoker='true') AS
 SELECT lines.id,
    lines.partner_id,
    lines.customer_id,
    lines.created_at,
    lines.updated_at,
    lines.status,
    lines.mode,
    lines.call_paths,
    lines.outbound_caller_id_mode,
    lines.outbound_caller_id,
    lines.do_not_disturb,
    lines.block_anonymous,
    lines.call_screen,
    lines.record_inbound,
    lines.record_outbound,
    lines.record_ondemand,
    lines.announce_recording,
    lines.international_calling,
    lines.premium_calling,
    lines.enhanced_caller_id,
    lines.ringback_region,
    lines.default_area_code,
    lines.sip_force_contact,
    lines.sip_sticky_contact,
    lines.sip_force_ping,
    lines.sip_force_expires,
    lines.sip_force_expires_value,
    lines.sip_media_handling,
    lines.incoming_fax_mode,
    lines.fax_emails,
    lines.incoming_fax_notify_by_email,
    lines.incoming_fax_notify_by_email_attach,
    lines.incoming_fax_notify_by_portal,
    lines.incoming_fax_mode_machine_sf,
    lines.incoming_fax_mode_machine_t38,
    lines.incoming_fax_mode_machine_t38_reinvite,
    lines.outgoing_fax_web_enabled,
    lines.outgoing_fax_email2fax,
    lines.outgoing_fax_machine,
    lines.outgoing_fax_machine_sf,
    lines.outgoing_fax_machine_t38,
    lines.outgoing_fax_machine_t38_reinvite,
    lines.outgoing_fax_machine_disable_ecm,
    lines.unconfirmed_settings,
    (lines.features || jsonb_build_object('e911', COALESCE(main.e911enabled, false))) AS features,
    names.name,
    names.extension,
    names.label,
    customers.display_name AS customer_name,
    customers.type AS customer_type,
    customers.status AS customer_status,
    main.id AS primary_number_id,
    main.number,
    main.number_display,
    main.cnam,
    main.e911address_id,
    main.e911_error,
    COALESCE(main.e911enabled, false) AS e911enabled,
    COALESCE(main.e911_status, 'disabled'::e911_status) AS e911_status,
    ((lines.status = 'enabled'::line_status) AND COALESCE((main.e911_status = ANY (ARRAY['disabled'::e911_status, 'failed'::e911_status])), (NOT is_placed_otherwise(lines.id)))) AS lacks_e911,
    phones.is_registered,
        CASE
            WHEN phones.is_registered THEN 'registered'::text
            ELSE 'offline'::text
        END AS presence,
    concat_ws(' '::text, main.number, search_key(customers.display_name), search_key(names.name), names.extension) AS search
   FROM (((phone_lines lines
     JOIN customers ON ((customers.id = lines.customer_id)))
     LEFT JOIN line_names names ON ((names.id = lines.id)))
     LEFT JOIN phone_numbers main ON (((main.phone_line_id = lines.id) AND (main.usage = 'primary_number'::number_usage)))),
    LATERAL ( SELECT ((EXISTS ( SELECT
                   FROM ports
                  WHERE ((ports.phone_line_id = lines.id) AND (ports.registered_until IS NOT NULL))
                 OFFSET 0)) OR (EXISTS ( SELECT
                   FROM line_accounts
                  WHERE ((line_accounts.id = lines.id) AND (line_accounts.registered_until IS NOT NULL))
                 OFFSET 0)) OR (EXISTS ( SELECT
                   FROM softphones
                  WHERE ((softphones.phone_line_id = lines.id) AND (softphones.registered_until IS NOT NULL))
                 OFFSET 0))) AS is_registered) phones
  WHERE (customers.status <> 'deleted'::customer_status);

CREATE VIEW extensions_facts WITH (security_invoker='true') AS
 SELECT entry.id,
    entry.partner_id,
    entry.customer_id,
    entry.created_at,
    entry.updated_at,
    entry.kind,
    entry.phone_line_id,
    entry.extension,
    entry.display_name,
    entry.omit,
    entry."desc",
    entry.search,
    customers.display_name AS customer_name,
    line.number,
    line.presence,
    COALESCE(line.is_registered, false) AS is_registered
   FROM ((extensions entry
     JOIN customers ON ((customers.id = entry.customer_id)))
     LEFT JOIN phone_lines_facts line ON ((line.id = entry.phone_line_id)));

CREATE VIEW extensions_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    (kind)::text AS kind,
    extension,
    display_name,
    search,
    customer_name,
    presence,
    is_registered
   FROM extensions_facts;

CREATE TABLE extensions_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    kind text,
    extension text,
    display_name text,
    search text,
    customer_name text,
    presence text,
    is_registered boolean
);

CREATE TABLE extensions_tally (
    partner_id uuid,
    kind text,
    is_registered boolean,
    presence text,
    count integer
)
WITH (fillfactor='50');

CREATE TABLE follow_me (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    enabled boolean DEFAULT false NOT NULL,
    caller_id_mode follow_me_caller_id DEFAULT 'caller'::follow_me_caller_id NOT NULL,
    line_initial_ring integer DEFAULT 15 NOT NULL,
    line_always_ring boolean DEFAULT false NOT NULL,
    ignore_busy boolean DEFAULT false NOT NULL,
    no_answer_destination follow_me_ending,
    no_answer_destination_extra destination,
    destinations jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT follow_me_check CHECK (((no_answer_destination_extra IS NOT NULL) OR (no_answer_destination <> 'external'::follow_me_ending)))
);

CREATE TABLE former_line_addresses (
    phone_line_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    address_id uuid NOT NULL
);

CREATE TABLE idempotency_keys (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid DEFAULT current_user_id() NOT NULL,
    key text NOT NULL,
    sealed text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE installation (
    only_row boolean DEFAULT true NOT NULL,
    secret_fingerprint text NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row)
);

CREATE TABLE invoice_reminders (
    invoice_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    day integer NOT NULL
);

CREATE TABLE invoice_usage (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    usage_id uuid NOT NULL,
    quantity integer NOT NULL,
    amount numeric(18,6) NOT NULL,
    is_correction boolean NOT NULL
);

CREATE TABLE kept_rows (
    deletion_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    source text NOT NULL,
    stored jsonb NOT NULL,
    file_id uuid
);

CREATE TABLE migrations (
    name text NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL,
    is_additive boolean DEFAULT false NOT NULL
);

CREATE TABLE overdue_settings (
    id uuid DEFAULT current_partner_id() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    reminder_days integer[] DEFAULT '{}'::integer[] NOT NULL,
    suspend_after_days integer,
    notice_days integer DEFAULT 7 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT overdue_settings_check CHECK ((partner_id = id)),
    CONSTRAINT overdue_settings_notice_days_check CHECK ((notice_days > 0))
);

CREATE TABLE page_views (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    visit_id uuid NOT NULL,
    route text NOT NULL,
    views integer NOT NULL
);

CREATE TABLE payments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    currency text NOT NULL,
    method text NOT NULL,
    reference text,
    amount bigint NOT NULL,
    amount_refunded bigint DEFAULT 0 NOT NULL,
    received_on date NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    payment_intent text,
    is_test boolean DEFAULT false NOT NULL,
    is_disputed boolean DEFAULT false NOT NULL,
    CONSTRAINT payments_amount_check CHECK ((amount > 0)),
    CONSTRAINT payments_check CHECK (((amount_refunded >= 0) AND (amount_refunded <= amount))),
    CONSTRAINT payments_method_check CHECK ((method = ANY (ARRAY['check'::text, 'transfer'::text, 'cash'::text, 'card'::text, 'bank_debit'::text, 'other'::text])))
);

CREATE TABLE pending_upgrades (
    name text NOT NULL
);

CREATE VIEW phone_lines_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    (status)::text AS status,
    (mode)::text AS mode,
    name,
    customer_name,
    (customer_type)::text AS customer_type,
    number,
    (e911_status)::text AS e911_status,
    lacks_e911,
    is_registered,
    presence,
    search
   FROM phone_lines_facts;

CREATE TABLE phone_lines_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    status text,
    mode text,
    name text,
    customer_name text,
    customer_type text,
    number text,
    e911_status text,
    lacks_e911 boolean,
    is_registered boolean,
    presence text,
    search text
);

CREATE TABLE phone_lines_tally (
    partner_id uuid,
    status text,
    mode text,
    customer_type text,
    lacks_e911 boolean,
    is_registered boolean,
    presence text,
    count integer
)
WITH (fillfactor='50');

CREATE VIEW phone_numbers_facts WITH (security_invoker='true') AS
 SELECT numbers.id,
    numbers.partner_id,
    numbers.customer_id,
    numbers.phone_line_id,
    numbers.created_at,
    numbers.updated_at,
    numbers.type,
    numbers.status,
    numbers.number,
    numbers.number_display,
    numbers.number_national,
    numbers.order_error,
    numbers.usage,
    numbers.proof,
    numbers.ported_in,
    numbers.port_order_id,
    numbers.friendly_name,
    numbers.cnam,
    numbers.country,
    numbers.state,
    numbers.city,
    numbers.rate_center,
    numbers.lata,
    numbers.area_code,
    numbers.aging_until,
    numbers.extension_id,
    numbers.destination AS stored_destination,
    numbers.e911enabled,
    numbers.e911address_id,
    numbers.e911_status,
    numbers.e911_error,
    customers.display_name AS customer_name,
    extensions.display_name AS extension_name,
    COALESCE((extensions.kind)::text,
        CASE
            WHEN ((numbers.usage <> 'unassigned'::number_usage) OR (numbers.customer_id IS NULL)) THEN NULL::text
            WHEN (numbers.destination IS NOT NULL) THEN 'call_flow'::text
            WHEN ((EXISTS ( SELECT
               FROM locations
              WHERE (locations.number_id = numbers.id)
             OFFSET 0)) OR (EXISTS ( SELECT
               FROM locations
              WHERE (locations.emergency_number_id = numbers.id)
             OFFSET 0))) THEN 'location'::text
            ELSE NULL::text
        END, (numbers.usage)::text) AS used_as,
    ((numbers.status = ANY (ARRAY['enabled'::number_status, 'disabled'::number_status])) AND (numbers.type <> 'external'::number_type) AND (numbers.e911_status = ANY (ARRAY['disabled'::e911_status, 'failed'::e911_status]))) AS lacks_e911,
    stock.is_in_stock,
    stock.is_aging,
    (stock.is_in_stock AND (NOT stock.is_aging)) AS is_available,
    concat_ws(' '::text, numbers.search, search_key(customers.display_name)) AS search,
        CASE
            WHEN stock.is_aging THEN numbers.aging_until
            ELSE NULL::timestamp with time zone
        END AS lapses_at
   FROM ((phone_numbers numbers
     LEFT JOIN customers ON ((customers.id = numbers.customer_id)))
     LEFT JOIN extensions ON ((extensions.id = numbers.extension_id))),
    LATERAL ( SELECT ((numbers.status = 'reseller_inventory'::number_status) AND (numbers.port_order_id IS NULL)) AS is_in_stock,
            COALESCE((numbers.aging_until > now()), false) AS is_aging) stock;

CREATE VIEW phone_numbers_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    (type)::text AS type,
    (status)::text AS status,
    number,
    (usage)::text AS usage,
    ported_in,
    city,
    rate_center,
    area_code,
    customer_name,
    used_as,
    lacks_e911,
    is_available,
    search,
    lapses_at
   FROM phone_numbers_facts;

CREATE TABLE phone_numbers_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    type text,
    status text,
    number text,
    usage text,
    ported_in boolean,
    city text,
    rate_center text,
    area_code text,
    customer_name text,
    used_as text,
    lacks_e911 boolean,
    is_available boolean,
    search text,
    lapses_at timestamp with time zone
);

CREATE TABLE phone_numbers_tally (
    partner_id uuid,
    type text,
    status text,
    usage text,
    ported_in boolean,
    lacks_e911 boolean,
    is_available boolean,
    count integer
)
WITH (fillfactor='50');

CREATE TABLE plans (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    status catalogue_status DEFAULT 'active'::catalogue_status NOT NULL,
    name text NOT NULL,
    description text,
    currency text DEFAULT 'USD'::text NOT NULL,
    price integer NOT NULL,
    charge_model charge_model NOT NULL,
    free_quantity integer DEFAULT 0 NOT NULL,
    "interval" integer DEFAULT 1 NOT NULL,
    interval_unit plan_interval_unit DEFAULT 'month'::plan_interval_unit NOT NULL,
    billing_cycles integer,
    setup_cost integer DEFAULT 0 NOT NULL,
    trial_period integer DEFAULT 0 NOT NULL,
    search text GENERATED ALWAYS AS (((search_key(name) || ' '::text) || search_key(COALESCE(description, ''::text)))) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    rate_deck_id uuid,
    included_minutes integer DEFAULT 0 NOT NULL,
    included_prefixes text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT only_units_can_be_free CHECK (((charge_model = 'per_unit'::charge_model) OR (free_quantity = 0))),
    CONSTRAINT plans_billing_cycles_check CHECK ((billing_cycles >= 1)),
    CONSTRAINT plans_free_quantity_check CHECK ((free_quantity >= 0)),
    CONSTRAINT plans_included_minutes_check CHECK ((included_minutes >= 0)),
    CONSTRAINT plans_interval_check CHECK (("interval" >= 1)),
    CONSTRAINT plans_price_check CHECK ((price >= 0)),
    CONSTRAINT plans_setup_cost_check CHECK ((setup_cost >= 0)),
    CONSTRAINT plans_trial_period_check CHECK ((trial_period >= 0))
);

CREATE TABLE port_orders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    direction port_direction NOT NULL,
    status port_order_status DEFAULT 'submitted'::port_order_status NOT NULL,
    numbers text[] NOT NULL,
    carrier text NOT NULL,
    account_number text,
    account_pin text,
    service_address text,
    requested_date date NOT NULL,
    confirmed_date date,
    rejection_reason text,
    closed_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    filing_status filing_status,
    filing_details jsonb,
    filing_error text,
    filing_reference uuid,
    filing_sent_at timestamp(3) with time zone,
    carrier_order_id text,
    carrier_reference text,
    authorization_file_id uuid,
    bill_file_id uuid,
    CONSTRAINT a_closed_order_keeps_no_documents CHECK (((closed_at IS NULL) OR ((authorization_file_id IS NULL) AND (bill_file_id IS NULL)))),
    CONSTRAINT a_closed_order_keeps_no_pin CHECK (((closed_at IS NULL) OR (account_pin IS NULL))),
    CONSTRAINT a_confirmation_has_a_date CHECK (((status <> 'confirmed'::port_order_status) OR (confirmed_date IS NOT NULL))),
    CONSTRAINT a_rejection_has_a_reason CHECK (((status = 'rejected'::port_order_status) = (rejection_reason IS NOT NULL))),
    CONSTRAINT port_orders_numbers_check CHECK ((cardinality(numbers) > 0))
);

CREATE TABLE proof_codes (
    number_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    code_digest text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE rate_decks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    name text NOT NULL,
    currency text DEFAULT 'USD'::text NOT NULL,
    search text GENERATED ALWAYS AS (search_key(name)) STORED NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE rating_queue (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    source text NOT NULL
);

CREATE TABLE rating_retries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid,
    import_id uuid
);

CREATE TABLE rating_settings (
    id uuid DEFAULT current_partner_id() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    default_deck_id uuid,
    cost_deck_id uuid,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT rating_settings_check CHECK ((partner_id = id))
);

CREATE TABLE recent_items (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid DEFAULT current_user_id() NOT NULL,
    kind recent_kind NOT NULL,
    item_id uuid NOT NULL,
    opened_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE registration_changes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid NOT NULL,
    account_id uuid NOT NULL,
    is_online boolean NOT NULL,
    ip_address text,
    user_agent text,
    is_reported boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE remote_backends (
    name text NOT NULL,
    url text NOT NULL
);

CREATE TABLE remote_failures (
    name text NOT NULL,
    version text NOT NULL,
    kind text NOT NULL,
    user_id uuid NOT NULL,
    message text NOT NULL,
    reported_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    fingerprint text DEFAULT ''::text NOT NULL,
    route text,
    frames jsonb DEFAULT '[]'::jsonb NOT NULL,
    is_excused boolean DEFAULT false NOT NULL,
    CONSTRAINT remote_failures_kind_check CHECK ((kind = ANY (ARRAY['load'::text, 'render'::text, 'handler'::text, 'promise'::text])))
);

CREATE TABLE remote_files (
    name text NOT NULL,
    version text NOT NULL,
    file text NOT NULL,
    encoding text NOT NULL,
    content bytea NOT NULL,
    CONSTRAINT remote_files_encoding_check CHECK ((encoding = ANY (ARRAY['identity'::text, 'br'::text, 'gzip'::text])))
);

CREATE TABLE remote_host (
    only_row boolean DEFAULT true NOT NULL,
    offer jsonb NOT NULL,
    CONSTRAINT remote_host_only_row_check CHECK (only_row)
);

CREATE TABLE remote_log (
    id bigint NOT NULL,
    name text NOT NULL,
    action text NOT NULL,
    detail text NOT NULL,
    operator text DEFAULT current_operator() NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE remote_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME remote_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE remote_previews (
    digest text NOT NULL,
    name text NOT NULL,
    version text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);

CREATE TABLE remote_releases (
    name text NOT NULL,
    version text NOT NULL,
    manifest jsonb NOT NULL,
    origin text NOT NULL,
    url text,
    size integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    listed_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    pruned boolean DEFAULT false NOT NULL,
    CONSTRAINT remote_releases_origin_check CHECK ((origin = ANY (ARRAY['bundled'::text, 'published'::text])))
);

CREATE TABLE remote_source_maps (
    name text NOT NULL,
    version text NOT NULL,
    file text NOT NULL,
    gzipped bytea NOT NULL
);

CREATE TABLE remote_uses (
    name text NOT NULL,
    version text NOT NULL,
    user_id uuid NOT NULL,
    reseller_id uuid NOT NULL
);

CREATE TABLE remotes (
    name text NOT NULL,
    history text[] DEFAULT '{}'::text[] NOT NULL,
    percent integer DEFAULT 100 NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    bundled text,
    watched_since timestamp(3) with time zone,
    withdrawn_for uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    CONSTRAINT remotes_percent_check CHECK (((percent >= 0) AND (percent <= 100)))
);

CREATE TABLE reverted_changes (
    change_id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL
);

CREATE TABLE ring_groups (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    strategy ring_strategy NOT NULL,
    timeout integer NOT NULL,
    member_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    fallback destination DEFAULT '{"type": "hang_up"}'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    signed_out_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    max_wait integer DEFAULT 300 NOT NULL,
    announce_position boolean DEFAULT true NOT NULL,
    exit_key text,
    CONSTRAINT ring_groups_timeout_check CHECK (((timeout >= 5) AND (timeout <= 120)))
);

CREATE VIEW service_gaps WITH (security_invoker='true') AS
 SELECT customers.id,
    customers.created_at,
    customers.display_name,
    customers.account_number,
    customers.search,
    service.seats,
    plans.seats_paid,
    addons.numbers,
    addons.numbers_paid,
    COALESCE(((service.seats > plans.seats_paid) OR addons.numbers_short), false) AS is_underbilled
   FROM (customers
     JOIN customer_service service ON ((service.customer_id = customers.id))),
    LATERAL ( SELECT (((sum(held.plan_quantity) FILTER (WHERE ((held.sold_plan ->> 'charge_model'::text) = 'per_unit'::text)))::numeric + COALESCE(sum(addons_1.second_lines), (0)::numeric)))::integer AS seats_paid
           FROM current_subscriptions held,
            LATERAL ( SELECT sum(sold.quantity) AS second_lines
                   FROM jsonb_to_recordset(held.sold_addons) sold(type text, quantity integer)
                  WHERE (sold.type = 'second_line'::text)) addons_1
          WHERE ((held.customer_id = customers.id) AND (held.status <> 'cancelled'::text))) plans,
    LATERAL ( SELECT (sum(by_type.in_service))::integer AS numbers,
            (sum(by_type.paid))::integer AS numbers_paid,
            bool_or((by_type.in_service > by_type.paid)) AS numbers_short
           FROM ( SELECT ((to_jsonb(service.*) ->> sold.type))::integer AS in_service,
                    sum(sold.quantity) AS paid
                   FROM current_subscriptions held,
                    LATERAL jsonb_to_recordset(held.sold_addons) sold(type text, charge_type text, quantity integer)
                  WHERE ((held.customer_id = customers.id) AND (held.status <> 'cancelled'::text) AND (sold.type ~~ '%\_number'::text) AND (sold.charge_type = 'recurring'::text))
                  GROUP BY sold.type) by_type) addons
  WHERE (customers.status <> 'deleted'::customer_status);

CREATE TABLE sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    viewed_customer_id uuid,
    opened_from uuid
);

CREATE TABLE shell_files (
    file text NOT NULL,
    gzipped bytea NOT NULL,
    replaced_at timestamp(3) with time zone
);

CREATE TABLE sms_senders (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    number text,
    numbers_used text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE speed_dial (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    rules jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE stale_facts (
    transaction_id xid8 DEFAULT pg_current_xact_id() NOT NULL,
    partner uuid NOT NULL,
    subject text NOT NULL,
    link text NOT NULL,
    value uuid NOT NULL
);

CREATE TABLE stripe_accounts (
    id uuid DEFAULT current_partner_id() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    api_key text NOT NULL,
    webhook_secret text NOT NULL,
    is_live boolean NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT stripe_accounts_check CHECK ((partner_id = id))
);

CREATE TABLE subscription_versions (
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    subscription_id uuid NOT NULL,
    "position" integer NOT NULL,
    replaced_at timestamp(3) with time zone NOT NULL,
    draft jsonb NOT NULL
);

CREATE VIEW subscriptions_facts WITH (security_invoker='true') AS
 SELECT present.id,
    plans.partner_id,
    present.created_at,
    present.updated_at,
    present.customer_id,
    present.plan_id,
    present.plan_quantity,
    present.currency,
    present.status,
    present.monthly_amount,
    present.sold_plan,
    present.sold_addons,
    present.sold_coupons,
    present.earlier_plans,
    present.starts_at,
    present.plan_starts_at,
    present.trial_end,
    present.billing_cycles,
    present.cancelled_at,
    present.ends_at,
    customers.display_name AS customer_name,
    plans.name AS plan_name,
    ((customers.search || ' '::text) || search_key(plans.name)) AS search,
    ( SELECT held.follows_service
           FROM subscriptions held
          WHERE (held.id = present.id)) AS follows_service,
    ( SELECT next_change_of(held.*) AS next_change_of
           FROM subscriptions held
          WHERE (held.id = present.id)) AS lapses_at
   FROM ((current_subscriptions present
     JOIN customers ON ((customers.id = present.customer_id)))
     JOIN plans ON ((plans.id = present.plan_id)));

CREATE VIEW subscriptions_fresh WITH (security_invoker='true') AS
 SELECT id,
    partner_id,
    created_at,
    plan_id,
    plan_quantity,
    currency,
    status,
    monthly_amount,
    starts_at,
    customer_name,
    plan_name,
    search,
    lapses_at
   FROM subscriptions_facts;

CREATE TABLE subscriptions_summary (
    id uuid NOT NULL,
    partner_id uuid,
    created_at timestamp(3) with time zone,
    plan_id uuid,
    plan_quantity integer,
    currency text,
    status text,
    monthly_amount double precision,
    starts_at timestamp(3) with time zone,
    customer_name text,
    plan_name text,
    search text,
    lapses_at timestamp with time zone
);

CREATE TABLE subscriptions_tally (
    partner_id uuid,
    status text,
    plan_id uuid,
    currency text,
    monthly_amount double precision,
    count integer
)
WITH (fillfactor='50');

CREATE TABLE support_resources (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    kind support_resource_kind NOT NULL,
    title text NOT NULL,
    url text NOT NULL,
    date date,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT support_resources_url_check CHECK ((url ~ '^https?://'::text))
);

CREATE TABLE suspensions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    status text DEFAULT 'announced'::text NOT NULL,
    starts_at timestamp(3) with time zone NOT NULL,
    notified_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT suspensions_status_check CHECK ((status = ANY (ARRAY['announced'::text, 'withdrawn'::text, 'suspended'::text, 'lifted'::text, 'overridden'::text])))
);

CREATE TABLE tax_exemptions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    authority text,
    reference text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE tax_rates (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    zipcode text NOT NULL,
    type customer_type,
    descript text NOT NULL,
    reportto text NOT NULL,
    millionths integer NOT NULL,
    amount_per_unit integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    country text DEFAULT 'US'::text NOT NULL,
    state text,
    starts_on date,
    ends_on date,
    categories text[] DEFAULT '{}'::text[] NOT NULL,
    share_millionths integer DEFAULT 1000000 NOT NULL,
    unit text DEFAULT 'lines'::text NOT NULL,
    cap integer,
    taxes_fees boolean DEFAULT false NOT NULL,
    rounds_down boolean DEFAULT false NOT NULL,
    CONSTRAINT tax_rates_amount_per_unit_check CHECK ((amount_per_unit >= 0)),
    CONSTRAINT tax_rates_cap_check CHECK ((cap >= 0)),
    CONSTRAINT tax_rates_check CHECK ((ends_on >= starts_on)),
    CONSTRAINT tax_rates_millionths_check CHECK (((millionths >= 0) AND (millionths <= 1000000))),
    CONSTRAINT tax_rates_share_millionths_check CHECK (((share_millionths >= 0) AND (share_millionths <= 1000000))),
    CONSTRAINT tax_rates_unit_check CHECK ((unit = ANY (ARRAY['lines'::text, 'call_paths'::text, 'numbers'::text]))),
    CONSTRAINT tax_rates_zipcode_check CHECK ((zipcode ~ '^[0-9]{0,5}$'::text))
);

CREATE TABLE text_messages (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    phone_line_id uuid NOT NULL,
    voicemail_id uuid NOT NULL,
    recipient text NOT NULL,
    status text_status DEFAULT 'waiting'::text_status NOT NULL,
    reason text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE transcripts (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    text text,
    holds_notices boolean DEFAULT true NOT NULL
);

CREATE TABLE usage_records (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    customer_id uuid NOT NULL,
    phone_line_id uuid,
    meter text NOT NULL,
    number text,
    started_at timestamp(3) with time zone NOT NULL,
    month date NOT NULL,
    quantity integer NOT NULL,
    unit text DEFAULT 'second'::text NOT NULL,
    currency text NOT NULL,
    amount numeric(18,6),
    billed_amount numeric(18,6),
    source text,
    plan_id uuid,
    rate_deck_id uuid,
    addon_id uuid,
    prefix text,
    rate numeric(14,10),
    connect_fee numeric(14,10),
    first_increment integer,
    next_increment integer,
    allowance_key text,
    allowance bigint,
    included_quantity integer DEFAULT 0 NOT NULL,
    cost numeric(18,6),
    CONSTRAINT usage_records_meter_check CHECK ((meter = ANY (ARRAY['domestic'::text, 'international'::text, 'inbound'::text, 'fax'::text]))),
    CONSTRAINT usage_records_unit_check CHECK ((unit = ANY (ARRAY['second'::text, 'page'::text])))
);

CREATE TABLE webhook_deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    webhook_id uuid NOT NULL,
    event_id uuid NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_attempt_at timestamp(3) with time zone,
    next_attempt_at timestamp(3) with time zone DEFAULT clock_timestamp(),
    response_status integer,
    error text,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);

CREATE TABLE webhooks (
    id uuid NOT NULL,
    partner_id uuid DEFAULT current_partner_id() NOT NULL,
    url text NOT NULL,
    description text,
    events text[] NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    secret text NOT NULL,
    former_secret text,
    former_secret_until timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);

ALTER TABLE ONLY blocked_numbers
    ADD CONSTRAINT a_line_blocks_a_number_once UNIQUE (phone_line_id, phone_number);

ALTER TABLE ONLY account_holders
    ADD CONSTRAINT account_holders_pkey PRIMARY KEY (customer_id);

ALTER TABLE ONLY accruals
    ADD CONSTRAINT accruals_pkey PRIMARY KEY (subscription_id);

ALTER TABLE ONLY addons
    ADD CONSTRAINT addons_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY addons
    ADD CONSTRAINT addons_pkey PRIMARY KEY (id);

ALTER TABLE ONLY addresses
    ADD CONSTRAINT addresses_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (id);

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY authenticators
    ADD CONSTRAINT authenticators_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY billing_runs
    ADD CONSTRAINT billing_runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY billing_settings
    ADD CONSTRAINT billing_settings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY blocked_numbers
    ADD CONSTRAINT blocked_numbers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY bridge_calls
    ADD CONSTRAINT bridge_calls_pkey PRIMARY KEY (bridge_id, call_id);

ALTER TABLE ONLY bridge_recordings
    ADD CONSTRAINT bridge_recordings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY bulk_changes
    ADD CONSTRAINT bulk_changes_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY bulk_changes
    ADD CONSTRAINT bulk_changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY bulk_rows
    ADD CONSTRAINT bulk_rows_pkey PRIMARY KEY (id);

ALTER TABLE ONLY business_defaults
    ADD CONSTRAINT business_defaults_pkey PRIMARY KEY (id);

ALTER TABLE ONLY call_counts
    ADD CONSTRAINT call_counts_pkey PRIMARY KEY (partner_id, quarter, import_id);

ALTER TABLE ONLY call_forwarding
    ADD CONSTRAINT call_forwarding_pkey PRIMARY KEY (id);

ALTER TABLE ONLY call_legs
    ADD CONSTRAINT call_legs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY call_legs
    ADD CONSTRAINT call_legs_switch_call_id_switch_leg_id_key UNIQUE (switch_call_id, switch_leg_id);

ALTER TABLE ONLY call_quality
    ADD CONSTRAINT call_quality_pkey PRIMARY KEY (id);

ALTER TABLE ONLY call_quality
    ADD CONSTRAINT call_quality_switch_call_id_switch_leg_id_key UNIQUE (switch_call_id, switch_leg_id);

ALTER TABLE ONLY calling_alerts
    ADD CONSTRAINT calling_alerts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY calls
    ADD CONSTRAINT calls_pkey PRIMARY KEY (id);

ALTER TABLE ONLY calls
    ADD CONSTRAINT calls_switch_call_id_side_key UNIQUE (switch_call_id, side);

ALTER TABLE ONLY carrier_accounts
    ADD CONSTRAINT carrier_accounts_partner_id_key UNIQUE (partner_id);

ALTER TABLE ONLY carrier_accounts
    ADD CONSTRAINT carrier_accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY carrier_orders
    ADD CONSTRAINT carrier_orders_pkey PRIMARY KEY (number_id);

ALTER TABLE ONLY carrier_syncs
    ADD CONSTRAINT carrier_syncs_partner_id_key UNIQUE (partner_id);

ALTER TABLE ONLY carrier_syncs
    ADD CONSTRAINT carrier_syncs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_pkey PRIMARY KEY (id);

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_subscription_id_key_key UNIQUE (subscription_id, key);

ALTER TABLE ONLY checkouts
    ADD CONSTRAINT checkouts_pkey PRIMARY KEY (partner_id, session_id);

ALTER TABLE ONLY conference_bridges
    ADD CONSTRAINT conference_bridges_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY conference_bridges
    ADD CONSTRAINT conference_bridges_pkey PRIMARY KEY (id);

ALTER TABLE ONLY contacts
    ADD CONSTRAINT contacts_one_name_a_number UNIQUE (partner_id, customer_id, phone_number);

ALTER TABLE ONLY contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY coupons
    ADD CONSTRAINT coupons_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY coupons
    ADD CONSTRAINT coupons_pkey PRIMARY KEY (id);

ALTER TABLE ONLY credit_notes
    ADD CONSTRAINT credit_notes_partner_id_sequence_key UNIQUE (partner_id, sequence);

ALTER TABLE ONLY credit_notes
    ADD CONSTRAINT credit_notes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY customer_notes
    ADD CONSTRAINT customer_notes_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY customer_notes
    ADD CONSTRAINT customer_notes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY customers
    ADD CONSTRAINT customers_partner_id_account_number_key UNIQUE (partner_id, account_number);

ALTER TABLE ONLY customers
    ADD CONSTRAINT customers_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY customers_summary
    ADD CONSTRAINT customers_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY customers_tally
    ADD CONSTRAINT customers_tally_partner_id_type_status_is_unbilled_key UNIQUE NULLS NOT DISTINCT (partner_id, type, status, is_unbilled);

ALTER TABLE ONLY deletions
    ADD CONSTRAINT deletions_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY deletions
    ADD CONSTRAINT deletions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY device_models
    ADD CONSTRAINT device_models_brand_name_model_name_key UNIQUE (brand_name, model_name);

ALTER TABLE ONLY device_models
    ADD CONSTRAINT device_models_pkey PRIMARY KEY (id);

ALTER TABLE ONLY device_orders
    ADD CONSTRAINT device_orders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY device_samples
    ADD CONSTRAINT device_samples_pkey PRIMARY KEY (partner_id, taken_at);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);

ALTER TABLE ONLY devices_summary
    ADD CONSTRAINT devices_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY devices_tally
    ADD CONSTRAINT devices_tally_partner_id_status_byod_is_registered_key UNIQUE NULLS NOT DISTINCT (partner_id, status, byod, is_registered);

ALTER TABLE ONLY document_counters
    ADD CONSTRAINT document_counters_pkey PRIMARY KEY (partner_id, kind);

ALTER TABLE ONLY document_mailings
    ADD CONSTRAINT document_mailings_pkey PRIMARY KEY (document_id);

ALTER TABLE ONLY events
    ADD CONSTRAINT events_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY events
    ADD CONSTRAINT events_record_id_type_caused_by_key UNIQUE (record_id, type, caused_by);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY extensions_summary
    ADD CONSTRAINT extensions_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY extensions_tally
    ADD CONSTRAINT extensions_tally_partner_id_kind_is_registered_presence_key UNIQUE NULLS NOT DISTINCT (partner_id, kind, is_registered, presence);

ALTER TABLE ONLY fax_mails
    ADD CONSTRAINT fax_mails_pkey PRIMARY KEY (fingerprint);

ALTER TABLE ONLY fax_messages
    ADD CONSTRAINT fax_messages_file_id_key UNIQUE (file_id);

ALTER TABLE ONLY fax_messages
    ADD CONSTRAINT fax_messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY fax_senders
    ADD CONSTRAINT fax_senders_phone_line_id_email_key UNIQUE (phone_line_id, email);

ALTER TABLE ONLY fax_senders
    ADD CONSTRAINT fax_senders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY fax_uses
    ADD CONSTRAINT fax_uses_pkey PRIMARY KEY (partner_id, source);

ALTER TABLE ONLY file_parts
    ADD CONSTRAINT file_parts_pkey PRIMARY KEY (file_id, first_byte);

ALTER TABLE ONLY files
    ADD CONSTRAINT files_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY follow_me
    ADD CONSTRAINT follow_me_pkey PRIMARY KEY (id);

ALTER TABLE ONLY former_line_addresses
    ADD CONSTRAINT former_line_addresses_pkey PRIMARY KEY (phone_line_id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_customer_id_key UNIQUE (customer_id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_file_id_key UNIQUE (file_id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_pkey PRIMARY KEY (id);

ALTER TABLE ONLY idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (partner_id, user_id, key);

ALTER TABLE ONLY imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY invoice_reminders
    ADD CONSTRAINT invoice_reminders_pkey PRIMARY KEY (invoice_id);

ALTER TABLE ONLY invoice_usage
    ADD CONSTRAINT invoice_usage_pkey PRIMARY KEY (invoice_id, usage_id);

ALTER TABLE ONLY invoices
    ADD CONSTRAINT invoices_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY invoices
    ADD CONSTRAINT invoices_partner_id_sequence_key UNIQUE (partner_id, sequence);

ALTER TABLE ONLY invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY line_accounts
    ADD CONSTRAINT line_accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY line_accounts
    ADD CONSTRAINT line_accounts_sip_username_key UNIQUE (sip_username);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_pkey PRIMARY KEY (id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_prompt_file_id_key UNIQUE (prompt_file_id);

ALTER TABLE ONLY migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY number_assignments
    ADD CONSTRAINT number_assignments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT one_extension_per_line UNIQUE (partner_id, phone_line_id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT one_location_per_emergency_number UNIQUE (emergency_number_id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT one_payment_per_intent UNIQUE (partner_id, payment_intent);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT one_use_of_an_extension UNIQUE (partner_id, customer_id, extension);

ALTER TABLE ONLY users
    ADD CONSTRAINT one_user_per_line UNIQUE (phone_line_id, partner_id);

ALTER TABLE ONLY overdue_settings
    ADD CONSTRAINT overdue_settings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY page_views
    ADD CONSTRAINT page_views_pkey PRIMARY KEY (visit_id, route);

ALTER TABLE ONLY partners
    ADD CONSTRAINT partners_pkey PRIMARY KEY (id);

ALTER TABLE ONLY password_links
    ADD CONSTRAINT password_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY pending_upgrades
    ADD CONSTRAINT pending_upgrades_pkey PRIMARY KEY (name);

ALTER TABLE ONLY phone_lines
    ADD CONSTRAINT phone_lines_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY phone_lines
    ADD CONSTRAINT phone_lines_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phone_lines_summary
    ADD CONSTRAINT phone_lines_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phone_lines_tally
    ADD CONSTRAINT phone_lines_tally_partner_id_status_mode_customer_type_lack_key UNIQUE NULLS NOT DISTINCT (partner_id, status, mode, customer_type, lacks_e911, is_registered, presence);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phone_numbers_summary
    ADD CONSTRAINT phone_numbers_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY phone_numbers_tally
    ADD CONSTRAINT phone_numbers_tally_partner_id_type_status_usage_ported_in__key UNIQUE NULLS NOT DISTINCT (partner_id, type, status, usage, ported_in, lacks_e911, is_available);

ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_device_id_port_number_key UNIQUE (device_id, port_number);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_sip_username_key UNIQUE (sip_username);

ALTER TABLE ONLY proof_codes
    ADD CONSTRAINT proof_codes_pkey PRIMARY KEY (number_id);

ALTER TABLE ONLY provisioning_keys
    ADD CONSTRAINT provisioning_keys_digest_key UNIQUE (digest);

ALTER TABLE ONLY provisioning_keys
    ADD CONSTRAINT provisioning_keys_pkey PRIMARY KEY (id);

ALTER TABLE ONLY provisioning_log
    ADD CONSTRAINT provisioning_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY rate_decks
    ADD CONSTRAINT rate_decks_partner_id_id_currency_key UNIQUE (partner_id, id, currency);

ALTER TABLE ONLY rate_decks
    ADD CONSTRAINT rate_decks_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY rate_decks
    ADD CONSTRAINT rate_decks_pkey PRIMARY KEY (id);

ALTER TABLE ONLY rate_imports
    ADD CONSTRAINT rate_imports_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY rate_imports
    ADD CONSTRAINT rate_imports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (rate_deck_id, prefix, effective_from, import_id);

ALTER TABLE ONLY rating_queue
    ADD CONSTRAINT rating_queue_pkey PRIMARY KEY (partner_id, customer_id, started_at, id);

ALTER TABLE ONLY rating_retries
    ADD CONSTRAINT rating_retries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY rating_settings
    ADD CONSTRAINT rating_settings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY recent_items
    ADD CONSTRAINT recent_items_pkey PRIMARY KEY (user_id, kind, item_id);

ALTER TABLE ONLY registration_changes
    ADD CONSTRAINT registration_changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY remote_backends
    ADD CONSTRAINT remote_backends_pkey PRIMARY KEY (name);

ALTER TABLE ONLY remote_failures
    ADD CONSTRAINT remote_failures_pkey PRIMARY KEY (name, version, user_id, kind, fingerprint);

ALTER TABLE ONLY remote_files
    ADD CONSTRAINT remote_files_pkey PRIMARY KEY (name, version, file, encoding);

ALTER TABLE ONLY remote_host
    ADD CONSTRAINT remote_host_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY remote_log
    ADD CONSTRAINT remote_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY remote_previews
    ADD CONSTRAINT remote_previews_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY remote_releases
    ADD CONSTRAINT remote_releases_pkey PRIMARY KEY (name, version);

ALTER TABLE ONLY remote_source_maps
    ADD CONSTRAINT remote_source_maps_pkey PRIMARY KEY (name, version, file);

ALTER TABLE ONLY remote_tokens
    ADD CONSTRAINT remote_tokens_digest_key UNIQUE (digest);

ALTER TABLE ONLY remote_tokens
    ADD CONSTRAINT remote_tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY remote_uses
    ADD CONSTRAINT remote_uses_pkey PRIMARY KEY (name, version, user_id);

ALTER TABLE ONLY remotes
    ADD CONSTRAINT remotes_pkey PRIMARY KEY (name);

ALTER TABLE ONLY reseller_homes
    ADD CONSTRAINT reseller_homes_pkey PRIMARY KEY (reseller_id);

ALTER TABLE ONLY reverted_changes
    ADD CONSTRAINT reverted_changes_pkey PRIMARY KEY (change_id);

ALTER TABLE ONLY ring_groups
    ADD CONSTRAINT ring_groups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY route_counts
    ADD CONSTRAINT route_counts_pkey PRIMARY KEY (partner_id, utc_day, route);

ALTER TABLE ONLY routing_documents
    ADD CONSTRAINT routing_documents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY routing_documents
    ADD CONSTRAINT routing_documents_version_key UNIQUE (version);

ALTER TABLE ONLY schedules
    ADD CONSTRAINT schedules_customer_id_code_key UNIQUE (customer_id, code);

ALTER TABLE ONLY schedules
    ADD CONSTRAINT schedules_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY shared_mailboxes
    ADD CONSTRAINT shared_mailboxes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY shell_files
    ADD CONSTRAINT shell_files_pkey PRIMARY KEY (file);

ALTER TABLE ONLY sms_senders
    ADD CONSTRAINT sms_senders_partner_id_key UNIQUE (partner_id);

ALTER TABLE ONLY sms_senders
    ADD CONSTRAINT sms_senders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_pkey PRIMARY KEY (id);

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_sip_username_key UNIQUE (sip_username);

ALTER TABLE ONLY speed_dial
    ADD CONSTRAINT speed_dial_pkey PRIMARY KEY (id);

ALTER TABLE ONLY stale_facts
    ADD CONSTRAINT stale_facts_pkey PRIMARY KEY (transaction_id, value, subject, link);

ALTER TABLE ONLY stale_phones
    ADD CONSTRAINT stale_phones_pkey PRIMARY KEY (device_id);

ALTER TABLE ONLY stripe_accounts
    ADD CONSTRAINT stripe_accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY subscription_versions
    ADD CONSTRAINT subscription_versions_pkey PRIMARY KEY (subscription_id, "position");

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY subscriptions_summary
    ADD CONSTRAINT subscriptions_summary_pkey PRIMARY KEY (id);

ALTER TABLE ONLY subscriptions_tally
    ADD CONSTRAINT subscriptions_tally_partner_id_status_plan_id_currency_mont_key UNIQUE NULLS NOT DISTINCT (partner_id, status, plan_id, currency, monthly_amount);

ALTER TABLE ONLY support_resources
    ADD CONSTRAINT support_resources_pkey PRIMARY KEY (id);

ALTER TABLE ONLY suspensions
    ADD CONSTRAINT suspensions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY switch_changes
    ADD CONSTRAINT switch_changes_pkey PRIMARY KEY (subject, transaction_id);

ALTER TABLE ONLY switch_events
    ADD CONSTRAINT switch_events_pkey PRIMARY KEY (switch_name, id);

ALTER TABLE ONLY switch_media
    ADD CONSTRAINT switch_media_pkey PRIMARY KEY (switch_name, id, first_byte);

ALTER TABLE ONLY switches
    ADD CONSTRAINT switches_pkey PRIMARY KEY (name);

ALTER TABLE ONLY switches
    ADD CONSTRAINT switches_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY tax_exemptions
    ADD CONSTRAINT tax_exemptions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY tax_rates
    ADD CONSTRAINT tax_rates_pkey PRIMARY KEY (id);

ALTER TABLE ONLY text_messages
    ADD CONSTRAINT text_messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY usage_records
    ADD CONSTRAINT usage_records_pkey PRIMARY KEY (partner_id, id);

ALTER TABLE ONLY user_groups
    ADD CONSTRAINT user_groups_partner_id_customer_id_id_key UNIQUE (partner_id, customer_id, id);

ALTER TABLE ONLY user_groups
    ADD CONSTRAINT user_groups_pkey PRIMARY KEY (id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);

ALTER TABLE ONLY vacated_lines
    ADD CONSTRAINT vacated_lines_pkey PRIMARY KEY (id);

ALTER TABLE ONLY visit_counts
    ADD CONSTRAINT visit_counts_pkey PRIMARY KEY (partner_id, quarter);

ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (id);

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_greeting_file_id_key UNIQUE (greeting_file_id);

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_phone_line_id_key UNIQUE (phone_line_id);

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_file_id_key UNIQUE (file_id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_partner_id_id_key UNIQUE (partner_id, id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);

CREATE UNIQUE INDEX an_address_faxes_from_one_line ON fax_senders USING btree (email) WHERE is_confirmed;

CREATE INDEX attempts_resets_at_idx ON attempts USING btree (resets_at);

CREATE INDEX audit_log_change_id_idx ON audit_log USING btree (change_id) WHERE (change_id IS NOT NULL);

CREATE INDEX audit_log_partner_id_created_at_id_idx ON audit_log USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX audit_log_partner_id_customer_id_created_at_idx ON audit_log USING btree (partner_id, customer_id, created_at DESC);

CREATE INDEX audit_log_partner_id_resource_id_created_at_idx ON audit_log USING btree (partner_id, resource_id, created_at DESC);

CREATE INDEX billing_runs_partner_id_created_at_idx ON billing_runs USING btree (partner_id, created_at);

CREATE INDEX bridge_recordings_bridge_id_created_at_idx ON bridge_recordings USING btree (bridge_id, created_at DESC);

CREATE INDEX bridge_recordings_file_id_idx ON bridge_recordings USING btree (file_id);

CREATE INDEX bulk_changes_partner_id_created_at_idx ON bulk_changes USING btree (partner_id, created_at);

CREATE INDEX bulk_rows_bulk_change_id_outcome_customer_id_idx ON bulk_rows USING btree (bulk_change_id, outcome, customer_id);

CREATE INDEX call_legs_customer_id_start_time_idx ON call_legs USING btree (customer_id, start_time) WHERE through_carrier;

CREATE INDEX call_legs_partner_id_start_time_idx ON call_legs USING btree (partner_id, start_time);

CREATE INDEX call_legs_queue_id_start_time_idx ON call_legs USING btree (queue_id, start_time) WHERE (queue_id IS NOT NULL);

CREATE INDEX call_quality_customer_id_measured_at_idx ON call_quality USING btree (customer_id, measured_at);

CREATE INDEX call_quality_partner_id_measured_at_idx ON call_quality USING btree (partner_id, measured_at);

CREATE INDEX calling_alerts_customer_id_dismissed_at_idx ON calling_alerts USING btree (customer_id, dismissed_at);

CREATE INDEX calls_customer_id_start_time_id_idx ON calls USING btree (customer_id, start_time DESC, id DESC);

CREATE INDEX calls_extension_id_start_time_idx ON calls USING btree (extension_id, start_time DESC) WHERE (extension_id IS NOT NULL);

CREATE INDEX calls_import_id_idx ON calls USING btree (import_id) WHERE (import_id IS NOT NULL);

CREATE INDEX calls_number_start_time_idx ON calls USING btree (number, start_time DESC);

CREATE INDEX calls_partner_id_duration_id_idx ON calls USING btree (partner_id, duration, id);

CREATE INDEX calls_partner_id_sort_key_id_idx ON calls USING btree (partner_id, sort_key(from_number), id);

CREATE INDEX calls_partner_id_sort_key_id_idx1 ON calls USING btree (partner_id, sort_key(from_number) DESC NULLS LAST, id DESC);

CREATE INDEX calls_partner_id_sort_key_id_idx2 ON calls USING btree (partner_id, sort_key(to_number), id);

CREATE INDEX calls_partner_id_sort_key_id_idx3 ON calls USING btree (partner_id, sort_key(to_number) DESC NULLS LAST, id DESC);

CREATE INDEX calls_partner_id_sort_key_id_idx4 ON calls USING btree (partner_id, sort_key(direction), id);

CREATE INDEX calls_partner_id_sort_key_id_idx5 ON calls USING btree (partner_id, sort_key(result), id);

CREATE INDEX calls_partner_id_start_time_id_idx ON calls USING btree (partner_id, start_time DESC, id DESC);

CREATE INDEX calls_partner_id_start_time_id_idx1 ON calls USING btree (partner_id, start_time DESC, id DESC) WHERE (direction = 'local'::call_direction);

CREATE INDEX calls_partner_id_start_time_id_idx2 ON calls USING btree (partner_id, start_time DESC, id DESC) WHERE (result = 'missed'::call_result);

CREATE INDEX calls_partner_id_start_time_id_idx3 ON calls USING btree (partner_id, start_time DESC, id DESC) WHERE (result = 'voicemail'::call_result);

CREATE INDEX calls_phone_line_id_start_time_idx ON calls USING btree (phone_line_id, start_time DESC);

CREATE INDEX calls_recording_id_idx ON calls USING btree (recording_id) WHERE (recording_id IS NOT NULL);

CREATE INDEX calls_search_idx ON calls USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='512');

CREATE INDEX charges_customer_id_idx ON charges USING btree (customer_id) WHERE (invoice_id IS NULL);

CREATE INDEX charges_invoice_id_idx ON charges USING btree (invoice_id);

CREATE INDEX checkouts_customer_id_idx ON checkouts USING btree (customer_id) WHERE (status = ANY (ARRAY['open'::text, 'pending'::text]));

CREATE INDEX checkouts_invoice_id_idx ON checkouts USING btree (invoice_id);

CREATE INDEX conference_bridges_partner_id_customer_id_idx ON conference_bridges USING btree (partner_id, customer_id);

CREATE INDEX credit_notes_invoice_id_idx ON credit_notes USING btree (invoice_id);

CREATE INDEX customer_notes_partner_id_customer_id_created_at_idx ON customer_notes USING btree (partner_id, customer_id, created_at DESC);

CREATE INDEX customers_partner_id_created_at_id_idx ON customers USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX customers_summary_lapses_at_idx ON customers_summary USING btree (lapses_at) WHERE (lapses_at IS NOT NULL);

CREATE INDEX customers_summary_partner_id_balance_id_idx ON customers_summary USING btree (partner_id, balance, id);

CREATE INDEX customers_summary_partner_id_balance_id_idx1 ON customers_summary USING btree (partner_id, balance DESC NULLS LAST, id DESC);

CREATE INDEX customers_summary_partner_id_created_at_id_idx ON customers_summary USING btree (partner_id, created_at, id);

CREATE INDEX customers_summary_partner_id_created_at_id_idx1 ON customers_summary USING btree (partner_id, created_at, id) WHERE is_unbilled;

CREATE INDEX customers_summary_partner_id_lines_in_service_id_idx ON customers_summary USING btree (partner_id, lines_in_service, id) WHERE is_unbilled;

CREATE INDEX customers_summary_partner_id_sort_key_id_idx ON customers_summary USING btree (partner_id, sort_key(display_name), id);

CREATE INDEX customers_summary_partner_id_sort_key_id_idx1 ON customers_summary USING btree (partner_id, sort_key(first_name), id);

CREATE INDEX customers_summary_partner_id_sort_key_id_idx2 ON customers_summary USING btree (partner_id, sort_key(email), id);

CREATE INDEX customers_summary_partner_id_sort_key_id_idx3 ON customers_summary USING btree (partner_id, sort_key(status), id);

CREATE INDEX customers_summary_partner_id_sort_key_id_idx4 ON customers_summary USING btree (partner_id, sort_key(account_number), id);

CREATE INDEX customers_summary_partner_id_sort_key_id_idx5 ON customers_summary USING btree (partner_id, sort_key(display_name), id) WHERE is_unbilled;

CREATE INDEX customers_summary_partner_id_sort_key_id_idx6 ON customers_summary USING btree (partner_id, sort_key(account_number), id) WHERE is_unbilled;

CREATE INDEX customers_summary_partner_id_type_status_is_unbilled_idx ON customers_summary USING btree (partner_id, type, status, is_unbilled);

CREATE INDEX customers_summary_search_idx ON customers_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX deletions_partner_id_created_at_idx ON deletions USING btree (partner_id, created_at);

CREATE INDEX destination_targets_extension_id_idx ON destination_targets USING btree (extension_id) WHERE (extension_id IS NOT NULL);

CREATE INDEX destination_targets_menu_id_idx ON destination_targets USING btree (menu_id) WHERE (menu_id IS NOT NULL);

CREATE INDEX destination_targets_phone_line_id_idx ON destination_targets USING btree (phone_line_id) WHERE (phone_line_id IS NOT NULL);

CREATE INDEX destination_targets_schedule_id_idx ON destination_targets USING btree (schedule_id) WHERE (schedule_id IS NOT NULL);

CREATE INDEX destination_targets_setting_id_idx ON destination_targets USING btree (setting_id);

CREATE INDEX device_orders_partner_id_created_at_id_idx ON device_orders USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX devices_customer_id_idx ON devices USING btree (customer_id) WHERE (keys IS NOT NULL);

CREATE INDEX devices_partner_id_created_at_id_idx ON devices USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX devices_summary_partner_id_created_at_id_idx ON devices_summary USING btree (partner_id, created_at, id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx ON devices_summary USING btree (partner_id, sort_key(mac), id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx1 ON devices_summary USING btree (partner_id, sort_key(brand_name), id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx2 ON devices_summary USING btree (partner_id, sort_key(model_name), id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx3 ON devices_summary USING btree (partner_id, sort_key(customer_name), id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx4 ON devices_summary USING btree (partner_id, sort_key(customer_name) DESC NULLS LAST, id DESC);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx5 ON devices_summary USING btree (partner_id, sort_key(comment), id);

CREATE INDEX devices_summary_partner_id_sort_key_id_idx6 ON devices_summary USING btree (partner_id, sort_key(comment) DESC NULLS LAST, id DESC);

CREATE INDEX devices_summary_partner_id_status_byod_is_registered_idx ON devices_summary USING btree (partner_id, status, byod, is_registered);

CREATE INDEX devices_summary_partner_id_total_ports_id_idx ON devices_summary USING btree (partner_id, total_ports, id);

CREATE INDEX devices_summary_search_idx ON devices_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX document_mailings_invoice_id_idx ON document_mailings USING btree (invoice_id);

CREATE INDEX events_partner_id_created_at_idx ON events USING btree (partner_id, created_at);

CREATE INDEX extensions_location_id_idx ON extensions USING btree (location_id) WHERE (location_id IS NOT NULL);

CREATE INDEX extensions_summary_partner_id_created_at_id_idx ON extensions_summary USING btree (partner_id, created_at, id);

CREATE INDEX extensions_summary_partner_id_kind_is_registered_presence_idx ON extensions_summary USING btree (partner_id, kind, is_registered, presence);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx ON extensions_summary USING btree (partner_id, sort_key(extension), id);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx1 ON extensions_summary USING btree (partner_id, sort_key(display_name), id);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx2 ON extensions_summary USING btree (partner_id, sort_key(customer_name), id);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx3 ON extensions_summary USING btree (partner_id, sort_key(extension), id) WHERE (kind = 'ring_group'::text);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx4 ON extensions_summary USING btree (partner_id, sort_key(display_name), id) WHERE (kind = 'ring_group'::text);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx5 ON extensions_summary USING btree (partner_id, sort_key(customer_name), id) WHERE (kind = 'ring_group'::text);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx6 ON extensions_summary USING btree (partner_id, sort_key(extension), id) WHERE (kind = 'bridge'::text);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx7 ON extensions_summary USING btree (partner_id, sort_key(display_name), id) WHERE (kind = 'bridge'::text);

CREATE INDEX extensions_summary_partner_id_sort_key_id_idx8 ON extensions_summary USING btree (partner_id, sort_key(customer_name), id) WHERE (kind = 'bridge'::text);

CREATE INDEX extensions_summary_search_idx ON extensions_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX fax_mails_partner_id_created_at_idx ON fax_mails USING btree (partner_id, created_at);

CREATE INDEX fax_messages_created_at_idx ON fax_messages USING btree (created_at) WHERE (delivery_status = 'queued'::fax_delivery);

CREATE INDEX fax_messages_partner_id_customer_id_created_at_idx ON fax_messages USING btree (partner_id, customer_id, created_at DESC);

CREATE INDEX fax_messages_partner_id_deleted_at_idx ON fax_messages USING btree (partner_id, deleted_at) WHERE (deleted_at IS NOT NULL);

CREATE INDEX fax_messages_phone_line_id_created_at_idx ON fax_messages USING btree (phone_line_id, created_at DESC);

CREATE INDEX fax_messages_retry_ids_idx ON fax_messages USING gin (retry_ids) WHERE (retry_ids <> '{}'::uuid[]);

CREATE INDEX fax_senders_email_idx ON fax_senders USING btree (email);

CREATE INDEX files_partner_id_customer_id_idx ON files USING btree (partner_id, customer_id);

CREATE INDEX former_line_addresses_address_id_idx ON former_line_addresses USING btree (address_id);

CREATE INDEX idempotency_keys_partner_id_created_at_idx ON idempotency_keys USING btree (partner_id, created_at);

CREATE INDEX imports_partner_id_created_at_id_idx ON imports USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX international_calls ON calls USING btree (partner_id, start_time) INCLUDE (customer_id, duration) WHERE (cost_type = 'international'::call_cost_type);

CREATE INDEX invoice_usage_usage_id_idx ON invoice_usage USING btree (usage_id);

CREATE INDEX invoices_customer_id_sequence_idx ON invoices USING btree (customer_id, sequence);

CREATE INDEX invoices_partner_id_cardinality_created_at_idx ON invoices USING btree (partner_id, cardinality(warnings) DESC, created_at DESC);

CREATE INDEX invoices_partner_id_issued_at_idx ON invoices USING btree (partner_id, issued_at);

CREATE INDEX invoices_partner_id_status_due_at_idx ON invoices USING btree (partner_id, status, due_at);

CREATE INDEX jobs_partner_id_kind_run_at_created_at_idx ON jobs USING btree (partner_id, kind, run_at, created_at);

CREATE INDEX jobs_run_at_idx ON jobs USING btree (run_at) WHERE (run_at IS NOT NULL);

CREATE INDEX kept_rows_deletion_id_source_idx ON kept_rows USING btree (deletion_id, source);

CREATE INDEX kept_rows_file_id_idx ON kept_rows USING btree (file_id) WHERE (file_id IS NOT NULL);

CREATE INDEX line_accounts_lower_idx ON line_accounts USING btree (lower(sip_username));

CREATE INDEX line_accounts_registered_until_idx ON line_accounts USING btree (registered_until) WHERE (registered_until IS NOT NULL);

CREATE INDEX live_calls ON calls USING btree (phone_line_id) WHERE (ended_at IS NULL);

CREATE INDEX live_legs ON call_legs USING btree (start_time) WHERE (ended_at IS NULL);

CREATE INDEX locations_number_id_idx ON locations USING btree (number_id) WHERE (number_id IS NOT NULL);

CREATE INDEX number_assignments_number_id_started_at_idx ON number_assignments USING btree (number_id, started_at);

CREATE INDEX numbers_before_proof ON phone_numbers USING btree (number) WHERE (proof = 'predates_proof'::number_proof);

CREATE UNIQUE INDEX one_account_per_email ON users USING btree (lower(email), self_registered) WHERE (NOT invited);

CREATE UNIQUE INDEX one_coupon_per_code ON coupons USING btree (partner_id, lower(code));

CREATE UNIQUE INDEX one_customer_per_external_id ON customers USING btree (partner_id, external_id) WHERE ((external_id IS NOT NULL) AND (status <> 'deleted'::customer_status));

CREATE UNIQUE INDEX one_deck_per_name ON rate_decks USING btree (partner_id, lower(name));

CREATE UNIQUE INDEX one_default_address ON addresses USING btree (customer_id) WHERE is_default;

CREATE UNIQUE INDEX one_draft_per_customer ON invoices USING btree (customer_id, currency) WHERE (status = 'draft'::invoice_status);

CREATE UNIQUE INDEX one_entry_per_reseller ON phone_numbers USING btree (number, partner_id) WHERE ((status <> ALL (ARRAY['ported_out'::number_status, 'deleted'::number_status])) AND (type <> 'external'::number_type));

CREATE UNIQUE INDEX one_exemption_per_authority ON tax_exemptions USING btree (customer_id, lower(COALESCE(authority, ''::text)));

CREATE UNIQUE INDEX one_external_entry_per_customer ON phone_numbers USING btree (customer_id, number) WHERE (type = 'external'::number_type);

CREATE UNIQUE INDEX one_group_per_name ON user_groups USING btree (partner_id, customer_id, lower(name));

CREATE UNIQUE INDEX one_holder_per_number ON phone_numbers USING btree (number) WHERE ((status <> ALL (ARRAY['ported_out'::number_status, 'deleted'::number_status])) AND (type <> 'external'::number_type) AND is_proven(proof));

CREATE UNIQUE INDEX one_import_at_a_time ON imports USING btree (partner_id) WHERE ((status = ANY (ARRAY['checking'::import_status, 'writing'::import_status])) AND (NOT dry_run));

CREATE UNIQUE INDEX one_key_per_name ON api_keys USING btree (partner_id, lower(name));

CREATE UNIQUE INDEX one_live_device_per_mac ON devices USING btree (mac) WHERE (status <> 'deleted'::device_status);

CREATE UNIQUE INDEX one_location_per_name ON locations USING btree (partner_id, customer_id, lower(name));

CREATE UNIQUE INDEX one_open_alert_per_customer ON calling_alerts USING btree (partner_id, customer_id) WHERE (dismissed_at IS NULL);

CREATE UNIQUE INDEX one_open_assignment_per_number ON number_assignments USING btree (number_id) WHERE (ended_at IS NULL);

CREATE UNIQUE INDEX one_partner_per_host ON partners USING btree (login_host) WHERE login_host_proven;

CREATE UNIQUE INDEX one_plan_per_name ON plans USING btree (partner_id, lower(name));

CREATE UNIQUE INDEX one_primary_number_per_line ON phone_numbers USING btree (phone_line_id) WHERE (usage = 'primary_number'::number_usage);

CREATE UNIQUE INDEX one_purchase_per_number ON phone_numbers USING btree (number) WHERE ((status = 'pending'::number_status) AND (port_order_id IS NULL));

CREATE UNIQUE INDEX one_running_job_per_key ON jobs USING btree (partner_id, key) WHERE is_running;

CREATE UNIQUE INDEX one_suspension_per_customer ON suspensions USING btree (customer_id) WHERE (ended_at IS NULL);

CREATE UNIQUE INDEX one_user_per_email ON users USING btree (lower(email), partner_id);

CREATE INDEX password_links_partner_id_user_id_idx ON password_links USING btree (partner_id, user_id);

CREATE INDEX payments_invoice_id_idx ON payments USING btree (invoice_id);

CREATE INDEX payments_partner_id_created_at_idx ON payments USING btree (partner_id, created_at);

CREATE INDEX phone_lines_outbound_caller_id_idx ON phone_lines USING btree (outbound_caller_id) WHERE (outbound_caller_id IS NOT NULL);

CREATE INDEX phone_lines_partner_id_created_at_id_idx ON phone_lines USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX phone_lines_partner_id_idx ON phone_lines USING btree (partner_id) WHERE (unconfirmed_settings <> '{}'::text[]);

CREATE INDEX phone_lines_summary_partner_id_created_at_id_idx ON phone_lines_summary USING btree (partner_id, created_at, id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx ON phone_lines_summary USING btree (partner_id, sort_key(customer_name), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx1 ON phone_lines_summary USING btree (partner_id, sort_key(mode), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx2 ON phone_lines_summary USING btree (partner_id, sort_key(status), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx3 ON phone_lines_summary USING btree (partner_id, sort_key(presence), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx4 ON phone_lines_summary USING btree (partner_id, sort_key(e911_status), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx5 ON phone_lines_summary USING btree (partner_id, sort_key(number), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx6 ON phone_lines_summary USING btree (partner_id, sort_key(number) DESC NULLS LAST, id DESC);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx7 ON phone_lines_summary USING btree (partner_id, sort_key(name), id);

CREATE INDEX phone_lines_summary_partner_id_sort_key_id_idx8 ON phone_lines_summary USING btree (partner_id, sort_key(name) DESC NULLS LAST, id DESC);

CREATE INDEX phone_lines_summary_partner_id_status_mode_customer_type_la_idx ON phone_lines_summary USING btree (partner_id, status, mode, customer_type, lacks_e911, is_registered, presence);

CREATE INDEX phone_lines_summary_search_idx ON phone_lines_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX phone_numbers_e911_fallback_id_idx ON phone_numbers USING btree (e911_fallback_id) WHERE (e911_fallback_id IS NOT NULL);

CREATE INDEX phone_numbers_extension_id_idx ON phone_numbers USING btree (extension_id) WHERE (extension_id IS NOT NULL);

CREATE INDEX phone_numbers_number_idx ON phone_numbers USING btree (number) WHERE (status = 'deleted'::number_status);

CREATE INDEX phone_numbers_partner_id_created_at_id_idx ON phone_numbers USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX phone_numbers_partner_id_customer_id_idx ON phone_numbers USING btree (partner_id, customer_id);

CREATE INDEX phone_numbers_partner_id_number_idx ON phone_numbers USING btree (partner_id, number);

CREATE INDEX phone_numbers_phone_line_id_idx ON phone_numbers USING btree (phone_line_id) WHERE (phone_line_id IS NOT NULL);

CREATE INDEX phone_numbers_port_order_id_idx ON phone_numbers USING btree (port_order_id) WHERE (port_order_id IS NOT NULL);

CREATE INDEX phone_numbers_summary_lapses_at_idx ON phone_numbers_summary USING btree (lapses_at) WHERE (lapses_at IS NOT NULL);

CREATE INDEX phone_numbers_summary_partner_id_created_at_id_idx ON phone_numbers_summary USING btree (partner_id, created_at, id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx ON phone_numbers_summary USING btree (partner_id, sort_key(number), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx1 ON phone_numbers_summary USING btree (partner_id, sort_key(type), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx10 ON phone_numbers_summary USING btree (partner_id, sort_key(area_code) DESC NULLS LAST, id DESC);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx2 ON phone_numbers_summary USING btree (partner_id, sort_key(used_as), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx3 ON phone_numbers_summary USING btree (partner_id, sort_key(customer_name), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx4 ON phone_numbers_summary USING btree (partner_id, sort_key(customer_name) DESC NULLS LAST, id DESC);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx5 ON phone_numbers_summary USING btree (partner_id, sort_key(rate_center), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx6 ON phone_numbers_summary USING btree (partner_id, sort_key(rate_center) DESC NULLS LAST, id DESC);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx7 ON phone_numbers_summary USING btree (partner_id, sort_key(city), id);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx8 ON phone_numbers_summary USING btree (partner_id, sort_key(city) DESC NULLS LAST, id DESC);

CREATE INDEX phone_numbers_summary_partner_id_sort_key_id_idx9 ON phone_numbers_summary USING btree (partner_id, sort_key(area_code), id);

CREATE INDEX phone_numbers_summary_partner_id_type_status_usage_ported_i_idx ON phone_numbers_summary USING btree (partner_id, type, status, usage, ported_in, lacks_e911, is_available);

CREATE INDEX phone_numbers_summary_search_idx ON phone_numbers_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX port_orders_authorization_file_id_idx ON port_orders USING btree (authorization_file_id) WHERE (authorization_file_id IS NOT NULL);

CREATE INDEX port_orders_bill_file_id_idx ON port_orders USING btree (bill_file_id) WHERE (bill_file_id IS NOT NULL);

CREATE INDEX port_orders_partner_id_created_at_id_idx ON port_orders USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX ports_lower_idx ON ports USING btree (lower(sip_username)) WHERE (sip_username IS NOT NULL);

CREATE INDEX ports_phone_line_id_idx ON ports USING btree (phone_line_id) WHERE (phone_line_id IS NOT NULL);

CREATE INDEX ports_registered_until_idx ON ports USING btree (registered_until) WHERE (registered_until IS NOT NULL);

CREATE INDEX provisioning_log_device_id_created_at_id_idx ON provisioning_log USING btree (device_id, created_at DESC, id DESC);

CREATE INDEX rates_import_id_idx ON rates USING btree (import_id);

CREATE INDEX rating_retries_partner_id_idx ON rating_retries USING btree (partner_id);

CREATE INDEX recorded_calls ON calls USING btree (partner_id, start_time) WHERE (recording_id IS NOT NULL);

CREATE INDEX registration_changes_partner_id_created_at_idx ON registration_changes USING btree (partner_id, created_at);

CREATE INDEX registration_changes_phone_line_id_created_at_idx ON registration_changes USING btree (phone_line_id, created_at);

CREATE INDEX ring_groups_partner_id_customer_id_idx ON ring_groups USING btree (partner_id, customer_id);

CREATE INDEX sessions_opened_from_idx ON sessions USING btree (opened_from) WHERE (opened_from IS NOT NULL);

CREATE INDEX sessions_partner_id_user_id_idx ON sessions USING btree (partner_id, user_id);

CREATE INDEX shared_mailboxes_partner_id_customer_id_idx ON shared_mailboxes USING btree (partner_id, customer_id);

CREATE INDEX softphones_lower_idx ON softphones USING btree (lower(sip_username));

CREATE INDEX softphones_phone_line_id_idx ON softphones USING btree (phone_line_id);

CREATE INDEX softphones_session_id_idx ON softphones USING btree (session_id);

CREATE INDEX softphones_user_id_idx ON softphones USING btree (user_id);

CREATE INDEX stale_phones_partner_id_idx ON stale_phones USING btree (partner_id);

CREATE INDEX subscriptions_customer_id_idx ON subscriptions USING btree (customer_id);

CREATE INDEX subscriptions_partner_id_created_at_id_idx ON subscriptions USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX subscriptions_summary_lapses_at_idx ON subscriptions_summary USING btree (lapses_at) WHERE (lapses_at IS NOT NULL);

CREATE INDEX subscriptions_summary_partner_id_created_at_id_idx ON subscriptions_summary USING btree (partner_id, created_at, id);

CREATE INDEX subscriptions_summary_partner_id_monthly_amount_id_idx ON subscriptions_summary USING btree (partner_id, monthly_amount, id);

CREATE INDEX subscriptions_summary_partner_id_plan_quantity_id_idx ON subscriptions_summary USING btree (partner_id, plan_quantity, id);

CREATE INDEX subscriptions_summary_partner_id_sort_key_id_idx ON subscriptions_summary USING btree (partner_id, sort_key(customer_name), id);

CREATE INDEX subscriptions_summary_partner_id_sort_key_id_idx1 ON subscriptions_summary USING btree (partner_id, sort_key(plan_name), id);

CREATE INDEX subscriptions_summary_partner_id_sort_key_id_idx2 ON subscriptions_summary USING btree (partner_id, sort_key(status), id);

CREATE INDEX subscriptions_summary_partner_id_starts_at_id_idx ON subscriptions_summary USING btree (partner_id, starts_at, id);

CREATE INDEX subscriptions_summary_partner_id_status_plan_id_currency_mo_idx ON subscriptions_summary USING btree (partner_id, status, plan_id, currency, monthly_amount);

CREATE INDEX subscriptions_summary_search_idx ON subscriptions_summary USING gin (search gin_trgm_ops) WITH (gin_pending_list_limit='256');

CREATE INDEX support_resources_partner_id_created_at_id_idx ON support_resources USING btree (partner_id, created_at DESC, id DESC);

CREATE INDEX suspensions_customer_id_idx ON suspensions USING btree (customer_id);

CREATE INDEX switch_events_at_idx ON switch_events USING btree (at) WHERE (type = 'switch.started'::text);

CREATE INDEX switch_events_call_id_idx ON switch_events USING btree (call_id);

CREATE INDEX switch_events_received_at_idx ON switch_events USING btree (received_at);

CREATE INDEX tax_rates_partner_id_zipcode_idx ON tax_rates USING btree (partner_id, zipcode);

CREATE INDEX text_messages_partner_id_created_at_idx ON text_messages USING btree (partner_id, created_at);

CREATE INDEX text_messages_phone_line_id_recipient_created_at_idx ON text_messages USING btree (phone_line_id, recipient, created_at);

CREATE INDEX unproven_numbers ON phone_numbers USING btree (partner_id, number) WHERE ((status = ANY (ARRAY['reseller_inventory'::number_status, 'enabled'::number_status, 'disabled'::number_status])) AND (NOT is_proven(proof)));

CREATE INDEX unrated_usage ON usage_records USING btree (partner_id, started_at) WHERE (amount IS NULL);

CREATE INDEX usage_records_partner_id_month_customer_id_idx ON usage_records USING btree (partner_id, month, customer_id);

CREATE INDEX usage_to_bill ON usage_records USING btree (customer_id, month) WHERE ((amount IS NULL) OR (amount IS DISTINCT FROM billed_amount));

CREATE INDEX users_partner_id_customer_id_idx ON users USING btree (partner_id, customer_id);

CREATE INDEX visits_partner_id_started_at_idx ON visits USING btree (partner_id, started_at);

CREATE INDEX visits_user_id_last_seen_at_idx ON visits USING btree (user_id, last_seen_at);

CREATE INDEX voicemail_messages_partner_id_customer_id_created_at_idx ON voicemail_messages USING btree (partner_id, customer_id, created_at DESC);

CREATE INDEX voicemail_messages_partner_id_deleted_at_idx ON voicemail_messages USING btree (partner_id, deleted_at) WHERE (deleted_at IS NOT NULL);

CREATE INDEX voicemail_messages_phone_line_id_created_at_idx ON voicemail_messages USING btree (phone_line_id, created_at DESC);

CREATE INDEX webhook_deliveries_event_id_idx ON webhook_deliveries USING btree (event_id);

CREATE INDEX webhook_deliveries_webhook_id_created_at_idx ON webhook_deliveries USING btree (webhook_id, created_at);

CREATE INDEX webhooks_partner_id_idx ON webhooks USING btree (partner_id);

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON addons FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON addresses FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON api_keys FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{token_hash}');

CREATE TRIGGER audit AFTER INSERT ON billing_runs FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER UPDATE ON billing_settings FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON blocked_numbers FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON bridge_recordings FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON business_defaults FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER UPDATE ON call_forwarding FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON calling_alerts FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON carrier_accounts FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{api_key,trunk}');

CREATE TRIGGER audit AFTER DELETE ON charges FOR EACH ROW WHEN (((current_user_id() IS NOT NULL) AND (old.kind = 'one_off'::text))) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON conference_bridges FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{pin1,pin2}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON contacts FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON coupons FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON credit_notes FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON customer_notes FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON customers FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON device_orders FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON devices FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON extensions FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER INSERT OR UPDATE OF status ON fax_messages FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON fax_senders FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{code_hash}');

CREATE TRIGGER audit AFTER UPDATE ON follow_me FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON hold_music FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER UPDATE ON invoices FOR EACH ROW WHEN (((current_user_id() IS NOT NULL) AND (new.status <> old.status))) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON line_accounts FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{sip_username,sip_password}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON locations FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON menus FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{recording_code}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON overdue_settings FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON partners FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON payments FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON phone_lines FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON phone_numbers FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON plans FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON port_orders FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{account_pin}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON ports FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{sip_username,sip_password}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON provisioning_log FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON rate_decks FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER UPDATE ON rating_settings FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON ring_groups FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON schedules FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON shared_mailboxes FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON sms_senders FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER UPDATE ON speed_dial FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER INSERT OR DELETE OR UPDATE ON stripe_accounts FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{api_key,webhook_secret}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON subscriptions FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON support_resources FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER INSERT OR UPDATE OF status ON suspensions FOR EACH ROW EXECUTE FUNCTION audit_suspension();

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON tax_exemptions FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER INSERT OR DELETE OR UPDATE ON tax_rates FOR EACH ROW WHEN (((current_user_id() IS NOT NULL) AND (current_setting('patchbay.loading_tax_rates'::text, true) IS DISTINCT FROM 'on'::text))) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON user_groups FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON users FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{password_hash}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON voicemail_boxes FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{pin}');

CREATE TRIGGER audit AFTER UPDATE OF status ON voicemail_messages FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit AFTER DELETE OR UPDATE ON webhooks FOR EACH ROW WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_change('{secret,former_secret}');

CREATE TRIGGER audit_cancellation AFTER UPDATE OF delivery_status ON fax_messages FOR EACH ROW WHEN (((current_user_id() IS NOT NULL) AND (new.delivery_status = 'cancelled'::fax_delivery))) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit_insert AFTER INSERT ON charges FOR EACH ROW WHEN (((current_user_id() IS NOT NULL) AND (new.kind = 'one_off'::text))) EXECUTE FUNCTION audit_change('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON addons REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON addresses REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON api_keys REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{token_hash}');

CREATE TRIGGER audit_inserts AFTER INSERT ON blocked_numbers REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON bridge_recordings REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON business_defaults REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON calling_alerts REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON carrier_accounts REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{api_key,trunk}');

CREATE TRIGGER audit_inserts AFTER INSERT ON conference_bridges REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{pin1,pin2}');

CREATE TRIGGER audit_inserts AFTER INSERT ON contacts REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON coupons REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON credit_notes REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON customer_notes REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON customers REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON device_orders REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON devices REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON extensions REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON fax_senders REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{code_hash}');

CREATE TRIGGER audit_inserts AFTER INSERT ON hold_music REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON line_accounts REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{sip_username,sip_password}');

CREATE TRIGGER audit_inserts AFTER INSERT ON locations REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON menus REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{recording_code}');

CREATE TRIGGER audit_inserts AFTER INSERT ON overdue_settings REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON partners REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON payments REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON phone_lines REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON phone_numbers REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON plans REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON port_orders REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{account_pin}');

CREATE TRIGGER audit_inserts AFTER INSERT ON provisioning_log REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON rate_decks REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON ring_groups REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON schedules REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON shared_mailboxes REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON sms_senders REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON subscriptions REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON support_resources REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON tax_exemptions REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON user_groups REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{}');

CREATE TRIGGER audit_inserts AFTER INSERT ON users REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{password_hash}');

CREATE TRIGGER audit_inserts AFTER INSERT ON voicemail_boxes REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{pin}');

CREATE TRIGGER audit_inserts AFTER INSERT ON webhooks REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_user_id() IS NOT NULL)) EXECUTE FUNCTION audit_inserts('{secret,former_secret}');

CREATE TRIGGER count_deleted AFTER DELETE ON calls REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION count_calls();

CREATE TRIGGER count_inserted AFTER INSERT ON calls REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION count_calls();

CREATE TRIGGER count_page_views AFTER INSERT OR UPDATE OF views ON page_views FOR EACH ROW EXECUTE FUNCTION count_page_views();

CREATE TRIGGER count_pages AFTER INSERT OR UPDATE OF delivery_status, pages ON fax_messages FOR EACH ROW WHEN (((new.pages > 0) AND (COALESCE(new.delivery_status, 'delivered'::fax_delivery) = 'delivered'::fax_delivery) AND (NOT is_restoring()))) EXECUTE FUNCTION count_fax_pages();

CREATE TRIGGER count_updated AFTER UPDATE ON calls REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION count_calls();

CREATE TRIGGER count_visit AFTER INSERT OR UPDATE OF last_seen_at ON visits FOR EACH ROW EXECUTE FUNCTION count_visit();

CREATE TRIGGER emit_call_ended_on_insert AFTER INSERT ON calls FOR EACH ROW WHEN (((new.ended_at IS NOT NULL) AND (new.import_id IS NULL))) EXECUTE FUNCTION emit_event('call.ended');

CREATE TRIGGER emit_call_ended_on_update AFTER UPDATE ON calls FOR EACH ROW WHEN (((old.ended_at IS NULL) AND (new.ended_at IS NOT NULL))) EXECUTE FUNCTION emit_event('call.ended');

CREATE TRIGGER emit_customer_created_on_insert AFTER INSERT ON customers FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('customer.created');

CREATE TRIGGER emit_customer_deleted_on_update AFTER UPDATE ON customers FOR EACH ROW WHEN (((old.status <> 'deleted'::customer_status) AND (new.status = 'deleted'::customer_status))) EXECUTE FUNCTION emit_event('customer.deleted');

CREATE TRIGGER emit_customer_restored_on_update AFTER UPDATE ON customers FOR EACH ROW WHEN (((old.status = 'deleted'::customer_status) AND (new.status <> 'deleted'::customer_status))) EXECUTE FUNCTION emit_event('customer.restored');

CREATE TRIGGER emit_customer_updated_on_update AFTER UPDATE ON customers FOR EACH ROW WHEN (((old.status <> 'deleted'::customer_status) AND (new.status <> 'deleted'::customer_status))) EXECUTE FUNCTION emit_event('customer.updated');

CREATE TRIGGER emit_fax_delivered_on_update AFTER UPDATE ON fax_messages FOR EACH ROW WHEN (((old.delivery_status <> 'delivered'::fax_delivery) AND (new.delivery_status = 'delivered'::fax_delivery))) EXECUTE FUNCTION emit_event('fax.delivered');

CREATE TRIGGER emit_fax_failed_on_update AFTER UPDATE ON fax_messages FOR EACH ROW WHEN (((old.delivery_status <> 'failed'::fax_delivery) AND (new.delivery_status = 'failed'::fax_delivery))) EXECUTE FUNCTION emit_event('fax.failed');

CREATE TRIGGER emit_fax_received_on_insert AFTER INSERT ON fax_messages FOR EACH ROW WHEN (((new.direction = 'inbound'::fax_direction) AND (NOT is_restoring()))) EXECUTE FUNCTION emit_event('fax.received');

CREATE TRIGGER emit_fraud_suspected_on_insert AFTER INSERT ON calling_alerts FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('fraud.suspected');

CREATE TRIGGER emit_invoice_finalized_on_update AFTER UPDATE ON invoices FOR EACH ROW WHEN (((old.status = 'draft'::invoice_status) AND (new.status <> 'draft'::invoice_status))) EXECUTE FUNCTION emit_event('invoice.finalized');

CREATE TRIGGER emit_invoice_paid_on_update AFTER UPDATE ON invoices FOR EACH ROW WHEN (((old.status <> 'paid'::invoice_status) AND (new.status = 'paid'::invoice_status))) EXECUTE FUNCTION emit_event('invoice.paid');

CREATE TRIGGER emit_invoice_voided_on_update AFTER UPDATE ON invoices FOR EACH ROW WHEN (((old.status <> 'void'::invoice_status) AND (new.status = 'void'::invoice_status))) EXECUTE FUNCTION emit_event('invoice.voided');

CREATE TRIGGER emit_invoice_written_off_on_update AFTER UPDATE ON invoices FOR EACH ROW WHEN (((old.status <> 'uncollectible'::invoice_status) AND (new.status = 'uncollectible'::invoice_status))) EXECUTE FUNCTION emit_event('invoice.written_off');

CREATE TRIGGER emit_line_created_on_insert AFTER INSERT ON phone_lines FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('line.created');

CREATE TRIGGER emit_line_deleted_on_delete AFTER DELETE ON phone_lines FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('line.deleted');

CREATE TRIGGER emit_line_renamed AFTER INSERT OR DELETE ON extensions FOR EACH ROW EXECUTE FUNCTION emit_line_renamed();

CREATE TRIGGER emit_line_renamed AFTER INSERT OR DELETE ON users FOR EACH ROW EXECUTE FUNCTION emit_line_renamed();

CREATE CONSTRAINT TRIGGER emit_line_renamed_loss AFTER UPDATE ON phone_numbers DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.usage = 'primary_number'::number_usage) AND (new.usage <> 'primary_number'::number_usage))) EXECUTE FUNCTION emit_line_renamed();

CREATE TRIGGER emit_line_renamed_update AFTER UPDATE ON extensions FOR EACH ROW WHEN ((((old.phone_line_id IS DISTINCT FROM new.phone_line_id) OR (old.extension IS DISTINCT FROM new.extension)) OR (old.display_name IS DISTINCT FROM new.display_name))) EXECUTE FUNCTION emit_line_renamed();

CREATE TRIGGER emit_line_renamed_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((new.usage = 'primary_number'::number_usage) AND (((old.usage IS DISTINCT FROM new.usage) OR (old.phone_line_id IS DISTINCT FROM new.phone_line_id)) OR (old.friendly_name IS DISTINCT FROM new.friendly_name)))) EXECUTE FUNCTION emit_line_renamed();

CREATE TRIGGER emit_line_renamed_update AFTER UPDATE ON users FOR EACH ROW WHEN ((((old.phone_line_id IS DISTINCT FROM new.phone_line_id) OR (old.first_name IS DISTINCT FROM new.first_name)) OR (old.last_name IS DISTINCT FROM new.last_name))) EXECUTE FUNCTION emit_line_renamed();

CREATE TRIGGER emit_line_updated_on_update AFTER UPDATE ON phone_lines FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('line.updated');

CREATE TRIGGER emit_number_assigned_on_insert AFTER INSERT ON phone_numbers FOR EACH ROW WHEN ((new.customer_id IS NOT NULL)) EXECUTE FUNCTION emit_event('number.assigned');

CREATE TRIGGER emit_number_assigned_on_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((new.customer_id IS DISTINCT FROM old.customer_id) AND (new.customer_id IS NOT NULL))) EXECUTE FUNCTION emit_event('number.assigned');

CREATE TRIGGER emit_number_created_on_insert AFTER INSERT ON phone_numbers FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('number.created');

CREATE TRIGGER emit_number_created_on_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.status = 'deleted'::number_status) AND (new.status <> 'deleted'::number_status))) EXECUTE FUNCTION emit_event('number.created');

CREATE TRIGGER emit_number_deleted_on_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.status <> 'deleted'::number_status) AND (new.status = 'deleted'::number_status))) EXECUTE FUNCTION emit_event('number.deleted');

CREATE TRIGGER emit_number_unassigned_on_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.customer_id IS NOT NULL) AND (new.customer_id IS NULL))) EXECUTE FUNCTION emit_event('number.unassigned');

CREATE TRIGGER emit_number_updated_on_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN ((new.status <> 'deleted'::number_status)) EXECUTE FUNCTION emit_event('number.updated');

CREATE TRIGGER emit_payment_received_on_insert AFTER INSERT ON payments FOR EACH ROW WHEN (true) EXECUTE FUNCTION emit_event('payment.received');

CREATE TRIGGER emit_payment_refunded_on_update AFTER UPDATE ON payments FOR EACH ROW WHEN ((new.amount_refunded > old.amount_refunded)) EXECUTE FUNCTION emit_event('payment.refunded');

CREATE TRIGGER emit_phone_offline_on_update AFTER UPDATE ON ports FOR EACH ROW WHEN (((old.registered_until IS NOT NULL) AND (new.registered_until IS NULL))) EXECUTE FUNCTION emit_event('phone.offline');

CREATE TRIGGER emit_phone_online_on_update AFTER UPDATE ON ports FOR EACH ROW WHEN (((old.registered_until IS NULL) AND (new.registered_until IS NOT NULL))) EXECUTE FUNCTION emit_event('phone.online');

CREATE TRIGGER emit_softphone_offline_on_update AFTER UPDATE ON line_accounts FOR EACH ROW WHEN (((old.registered_until IS NOT NULL) AND (new.registered_until IS NULL))) EXECUTE FUNCTION emit_event('softphone.offline');

CREATE TRIGGER emit_softphone_online_on_update AFTER UPDATE ON line_accounts FOR EACH ROW WHEN (((old.registered_until IS NULL) AND (new.registered_until IS NOT NULL))) EXECUTE FUNCTION emit_event('softphone.online');

CREATE TRIGGER emit_voicemail_received_on_insert AFTER INSERT ON voicemail_messages FOR EACH ROW WHEN ((NOT is_restoring())) EXECUTE FUNCTION emit_event('voicemail.received');

CREATE TRIGGER end_apps AFTER UPDATE OF password_hash ON users FOR EACH ROW WHEN ((old.password_hash IS DISTINCT FROM new.password_hash)) EXECUTE FUNCTION end_apps_of_user();

CREATE TRIGGER end_softphones AFTER UPDATE OF email ON users FOR EACH ROW WHEN ((lower(old.email) <> lower(new.email))) EXECUTE FUNCTION end_softphones_of_user();

CREATE TRIGGER ends BEFORE UPDATE ON softphones FOR EACH ROW WHEN (((old.sip_password IS NOT NULL) AND ((new.sip_password IS NULL) OR (new.user_id IS DISTINCT FROM old.user_id) OR (new.session_id IS DISTINCT FROM old.session_id)))) EXECUTE FUNCTION end_softphone();

CREATE TRIGGER feed_customers_summary AFTER INSERT OR DELETE OR UPDATE ON customers FOR EACH ROW EXECUTE FUNCTION customers_feed_customers_summary();

CREATE TRIGGER feed_devices_summary AFTER UPDATE ON customers FOR EACH ROW EXECUTE FUNCTION customers_feed_devices_summary();

CREATE TRIGGER feed_devices_summary AFTER INSERT OR DELETE OR UPDATE ON devices FOR EACH ROW EXECUTE FUNCTION devices_feed_devices_summary();

CREATE TRIGGER feed_devices_summary AFTER INSERT OR DELETE OR UPDATE ON ports FOR EACH ROW EXECUTE FUNCTION ports_feed_devices_summary();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON blocked_numbers FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON carrier_accounts FOR EACH ROW EXECUTE FUNCTION note_stale_reseller('partner_id');

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON conference_bridges FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT ON customers FOR EACH ROW EXECUTE FUNCTION note_stale_customer_itself();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON extensions FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON former_line_addresses FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON hold_music FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON line_accounts FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON menus FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT ON partners FOR EACH ROW EXECUTE FUNCTION note_stale_reseller('id');

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON phone_lines FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON phone_numbers FOR EACH ROW EXECUTE FUNCTION note_stale_number();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON ports FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT ON reseller_homes FOR EACH ROW EXECUTE FUNCTION note_stale_reseller('reseller_id');

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON ring_groups FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON schedules FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON shared_mailboxes FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT ON softphones FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT OR DELETE ON users FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents AFTER INSERT ON voicemail_messages REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION note_filled_boxes();

CREATE TRIGGER feed_documents_delete AFTER DELETE ON voicemail_messages FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_destination AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.destination)::jsonb IS DISTINCT FROM (new.destination)::jsonb)) EXECUTE FUNCTION note_stale_number();

CREATE TRIGGER feed_documents_history AFTER INSERT OR UPDATE OF history_from ON vacated_lines FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_language AFTER UPDATE ON customers FOR EACH ROW WHEN ((old.language <> new.language)) EXECUTE FUNCTION note_stale_customer_itself();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON blocked_numbers FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON call_forwarding FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON carrier_accounts FOR EACH ROW WHEN ((old.trunk IS DISTINCT FROM new.trunk)) EXECUTE FUNCTION note_stale_reseller('partner_id');

CREATE TRIGGER feed_documents_update AFTER UPDATE ON conference_bridges FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON customers FOR EACH ROW WHEN ((((((old.status IS DISTINCT FROM new.status) OR (old.timezone IS DISTINCT FROM new.timezone)) OR (old.international_countries IS DISTINCT FROM new.international_countries)) OR (old.satellite_calling IS DISTINCT FROM new.satellite_calling)) OR (old.international_daily_minutes IS DISTINCT FROM new.international_daily_minutes))) EXECUTE FUNCTION note_stale_customer_itself();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON devices FOR EACH ROW WHEN (((old.status IS DISTINCT FROM new.status) OR (old.e911address_id IS DISTINCT FROM new.e911address_id))) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON extensions FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON follow_me FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON former_line_addresses FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON hold_music FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON line_accounts FOR EACH ROW WHEN (((old.sip_username IS DISTINCT FROM new.sip_username) OR (old.sip_password IS DISTINCT FROM new.sip_password))) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON locations FOR EACH ROW WHEN ((((old.number_id IS DISTINCT FROM new.number_id) OR (old.emergency_number_id IS DISTINCT FROM new.emergency_number_id)) OR (old.address_id IS DISTINCT FROM new.address_id))) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON menus FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON phone_lines FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((((((((((old.customer_id IS DISTINCT FROM new.customer_id) OR (old.phone_line_id IS DISTINCT FROM new.phone_line_id)) OR (old.extension_id IS DISTINCT FROM new.extension_id)) OR (old.status IS DISTINCT FROM new.status)) OR (old.usage IS DISTINCT FROM new.usage)) OR (old.type IS DISTINCT FROM new.type)) OR (old.proof IS DISTINCT FROM new.proof)) OR (old.cnam IS DISTINCT FROM new.cnam)) OR (old.e911address_id IS DISTINCT FROM new.e911address_id)) OR (old.e911_status IS DISTINCT FROM new.e911_status))) EXECUTE FUNCTION note_stale_number();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON ports FOR EACH ROW WHEN ((((((((old.phone_line_id IS DISTINCT FROM new.phone_line_id) OR (old.status IS DISTINCT FROM new.status)) OR (old.sip_username IS DISTINCT FROM new.sip_username)) OR (old.sip_password IS DISTINCT FROM new.sip_password)) OR (old.sip_codecs IS DISTINCT FROM new.sip_codecs)) OR (old.sip_transport IS DISTINCT FROM new.sip_transport)) OR (old.audio_encryption IS DISTINCT FROM new.audio_encryption))) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON reseller_homes FOR EACH ROW WHEN (((old.switch_name IS DISTINCT FROM new.switch_name) OR (old.trunk IS DISTINCT FROM new.trunk))) EXECUTE FUNCTION note_stale_reseller('reseller_id');

CREATE TRIGGER feed_documents_update AFTER UPDATE ON ring_groups FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON schedules FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON shared_mailboxes FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON softphones FOR EACH ROW WHEN ((old.sip_password IS DISTINCT FROM new.sip_password)) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON speed_dial FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON user_groups FOR EACH ROW WHEN ((old.locked_settings IS DISTINCT FROM new.locked_settings)) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON users FOR EACH ROW WHEN (((old.phone_line_id IS DISTINCT FROM new.phone_line_id) OR (old.user_group_id IS DISTINCT FROM new.user_group_id))) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON voicemail_boxes FOR EACH ROW EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_documents_update AFTER UPDATE ON voicemail_messages FOR EACH ROW WHEN ((old.status <> new.status)) EXECUTE FUNCTION note_stale_customer();

CREATE TRIGGER feed_extensions_summary AFTER INSERT OR DELETE OR UPDATE ON extensions FOR EACH ROW EXECUTE FUNCTION extensions_feed_extensions_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER INSERT OR DELETE OR UPDATE ON line_accounts FOR EACH ROW EXECUTE FUNCTION line_accounts_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER UPDATE ON locations FOR EACH ROW EXECUTE FUNCTION locations_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER INSERT OR DELETE OR UPDATE ON phone_lines FOR EACH ROW EXECUTE FUNCTION phone_lines_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER INSERT OR DELETE OR UPDATE ON shared_mailboxes FOR EACH ROW EXECUTE FUNCTION shared_mailboxes_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER INSERT OR DELETE OR UPDATE ON softphones FOR EACH ROW EXECUTE FUNCTION softphones_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_lines_summary AFTER INSERT OR DELETE OR UPDATE ON users FOR EACH ROW EXECUTE FUNCTION users_feed_phone_lines_summary();

CREATE TRIGGER feed_phone_numbers_summary AFTER INSERT OR DELETE OR UPDATE ON locations FOR EACH ROW EXECUTE FUNCTION locations_feed_phone_numbers_summary();

CREATE TRIGGER feed_phone_numbers_summary AFTER INSERT OR DELETE OR UPDATE ON phone_numbers FOR EACH ROW EXECUTE FUNCTION phone_numbers_feed_phone_numbers_summary();

CREATE TRIGGER feed_subscriptions_summary AFTER UPDATE ON plans FOR EACH ROW EXECUTE FUNCTION plans_feed_subscriptions_summary();

CREATE TRIGGER feed_subscriptions_summary AFTER INSERT OR DELETE OR UPDATE ON subscriptions FOR EACH ROW EXECUTE FUNCTION subscriptions_feed_subscriptions_summary();

CREATE TRIGGER follow_encryption BEFORE UPDATE ON ports FOR EACH ROW WHEN ((old.audio_encryption <> 'none'::audio_encryption)) EXECUTE FUNCTION follow_audio_encryption();

CREATE TRIGGER forget_keys BEFORE UPDATE ON devices FOR EACH ROW WHEN (((old.keys IS NOT NULL) AND (old.customer_id IS DISTINCT FROM new.customer_id))) EXECUTE FUNCTION forget_keys();

CREATE TRIGGER forget_unconfirmed BEFORE UPDATE ON phone_lines FOR EACH ROW WHEN ((new.unconfirmed_settings <> '{}'::text[])) EXECUTE FUNCTION forget_unconfirmed();

CREATE TRIGGER forget_unconfirmed AFTER UPDATE OF transcription ON voicemail_boxes FOR EACH ROW WHEN ((old.transcription AND (NOT new.transcription))) EXECUTE FUNCTION forget_unconfirmed_transcription();

CREATE TRIGGER frozen BEFORE UPDATE ON invoices FOR EACH ROW WHEN (((old.status <> 'draft'::invoice_status) AND (((old.status = 'void'::invoice_status) AND (new.status <> 'void'::invoice_status)) OR ((((((((((((old.customer_id IS DISTINCT FROM new.customer_id) OR (old.currency IS DISTINCT FROM new.currency)) OR (old.sequence IS DISTINCT FROM new.sequence)) OR (old.number IS DISTINCT FROM new.number)) OR (old.bill_to IS DISTINCT FROM new.bill_to)) OR (old.seller IS DISTINCT FROM new.seller)) OR (old.lines IS DISTINCT FROM new.lines)) OR (old.taxes IS DISTINCT FROM new.taxes)) OR (old.subtotal IS DISTINCT FROM new.subtotal)) OR (old.tax IS DISTINCT FROM new.tax)) OR (old.issued_at IS DISTINCT FROM new.issued_at)) OR (old.due_at IS DISTINCT FROM new.due_at))))) EXECUTE FUNCTION refuse_change_of_invoice();

CREATE TRIGGER keep BEFORE DELETE ON invoices FOR EACH ROW WHEN ((old.status <> 'draft'::invoice_status)) EXECUTE FUNCTION refuse_change_of_invoice();

CREATE TRIGGER keep_targets AFTER DELETE OR UPDATE OF always, busy, no_answer, offline ON call_forwarding FOR EACH ROW EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER keep_targets AFTER DELETE OR UPDATE OF destinations, no_answer_destination_extra ON follow_me FOR EACH ROW EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER keep_targets AFTER INSERT OR DELETE OR UPDATE OF keys, no_choice, wrong_choice ON menus FOR EACH ROW EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER keep_targets AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.destination)::jsonb IS DISTINCT FROM (new.destination)::jsonb)) EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER keep_targets AFTER INSERT OR DELETE OR UPDATE OF fallback ON ring_groups FOR EACH ROW EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER keep_targets AFTER INSERT OR DELETE OR UPDATE OF open, closed, holiday ON schedules FOR EACH ROW EXECUTE FUNCTION keep_destination_targets();

CREATE TRIGGER lapse_claims AFTER INSERT ON partners FOR EACH ROW EXECUTE FUNCTION note_lapsed_claims();

CREATE TRIGGER leave_destination BEFORE UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.destination IS NOT NULL) AND (((new.phone_line_id IS NOT NULL) AND (new.phone_line_id IS DISTINCT FROM old.phone_line_id)) OR (new.extension_id IS NOT NULL) OR (new.customer_id IS DISTINCT FROM old.customer_id) OR (new.status <> ALL (ARRAY['enabled'::number_status, 'disabled'::number_status]))))) EXECUTE FUNCTION leave_destination();

CREATE TRIGGER leave_extension BEFORE UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.extension_id IS NOT NULL) AND ((new.phone_line_id IS NOT NULL) OR (new.customer_id IS DISTINCT FROM old.customer_id) OR (new.status <> ALL (ARRAY['enabled'::number_status, 'disabled'::number_status]))))) EXECUTE FUNCTION leave_extension();

CREATE TRIGGER leave_locations AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((old.customer_id IS NOT NULL) AND ((old.customer_id IS DISTINCT FROM new.customer_id) OR (old.e911address_id IS DISTINCT FROM new.e911address_id)))) EXECUTE FUNCTION leave_locations();

CREATE TRIGGER move_documents AFTER INSERT OR UPDATE ON reseller_homes FOR EACH ROW EXECUTE FUNCTION note_moved_reseller();

CREATE TRIGGER move_voicemail_zones AFTER UPDATE OF timezone ON customers FOR EACH ROW WHEN ((old.timezone <> new.timezone)) EXECUTE FUNCTION move_voicemail_zones();

CREATE TRIGGER note_phone_change AFTER UPDATE ON customers FOR EACH ROW WHEN ((old.timezone <> new.timezone)) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change AFTER UPDATE ON devices FOR EACH ROW WHEN (((old.keys IS DISTINCT FROM new.keys) OR (old.custom_settings IS DISTINCT FROM new.custom_settings))) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change AFTER UPDATE ON extensions FOR EACH ROW WHEN (((((old.extension IS DISTINCT FROM new.extension) OR (old.display_name IS DISTINCT FROM new.display_name)) OR (old.phone_line_id IS DISTINCT FROM new.phone_line_id)) OR (old.location_id IS DISTINCT FROM new.location_id))) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change AFTER UPDATE ON locations FOR EACH ROW WHEN ((old.timezone <> new.timezone)) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change AFTER UPDATE ON phone_numbers FOR EACH ROW WHEN (((new.usage = 'primary_number'::number_usage) AND ((old.usage IS DISTINCT FROM new.usage) OR (old.friendly_name IS DISTINCT FROM new.friendly_name)))) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change AFTER UPDATE ON ports FOR EACH ROW WHEN ((((((old.phone_line_id IS DISTINCT FROM new.phone_line_id) OR (old.sip_transport IS DISTINCT FROM new.sip_transport)) OR (old.sip_codecs IS DISTINCT FROM new.sip_codecs)) OR (old.sip_expires IS DISTINCT FROM new.sip_expires)) OR (old.custom_settings IS DISTINCT FROM new.custom_settings))) EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_phone_change_delete AFTER DELETE ON extensions FOR EACH ROW EXECUTE FUNCTION note_phone_change();

CREATE TRIGGER note_registration AFTER UPDATE ON line_accounts FOR EACH ROW WHEN ((((old.registered_until IS NULL) <> (new.registered_until IS NULL)) OR ((new.registered_until IS NOT NULL) AND (old.last_network_ip <> new.last_network_ip)))) EXECUTE FUNCTION note_registration('id');

CREATE TRIGGER note_registration AFTER UPDATE ON ports FOR EACH ROW WHEN ((((old.registered_until IS NULL) <> (new.registered_until IS NULL)) OR ((new.registered_until IS NOT NULL) AND (old.last_network_ip <> new.last_network_ip)))) EXECUTE FUNCTION note_registration('phone_line_id');

CREATE TRIGGER note_registration AFTER UPDATE ON softphones FOR EACH ROW WHEN ((((old.registered_until IS NULL) <> (new.registered_until IS NULL)) OR ((new.registered_until IS NOT NULL) AND (old.last_network_ip <> new.last_network_ip)))) EXECUTE FUNCTION note_registration('phone_line_id');

CREATE TRIGGER override_suspension AFTER UPDATE OF status ON customers FOR EACH ROW WHEN ((old.status = 'suspended'::customer_status)) EXECUTE FUNCTION override_suspension();

CREATE TRIGGER own_file AFTER DELETE ON fax_messages FOR EACH ROW EXECUTE FUNCTION delete_own_file('file_id');

CREATE TRIGGER own_file AFTER DELETE ON hold_music FOR EACH ROW EXECUTE FUNCTION delete_own_file('file_id');

CREATE TRIGGER own_file AFTER DELETE ON menus FOR EACH ROW EXECUTE FUNCTION delete_own_file('prompt_file_id');

CREATE TRIGGER own_file AFTER DELETE ON voicemail_boxes FOR EACH ROW EXECUTE FUNCTION delete_own_file('greeting_file_id');

CREATE TRIGGER own_file AFTER DELETE ON voicemail_messages FOR EACH ROW EXECUTE FUNCTION delete_own_file('file_id');

CREATE TRIGGER rate_changed AFTER UPDATE ON call_legs FOR EACH ROW WHEN ((new.through_carrier AND (new.duration <> old.duration))) EXECUTE FUNCTION queue_for_rating();

CREATE TRIGGER rate_changed AFTER UPDATE ON calls FOR EACH ROW WHEN (((new.import_id IS NULL) AND (new.customer_id IS NOT NULL) AND ((new.duration + old.duration) > 0) AND ((((new.duration IS DISTINCT FROM old.duration) OR (new.forwarded_to IS DISTINCT FROM old.forwarded_to)) OR (new.type IS DISTINCT FROM old.type)) OR (new.result IS DISTINCT FROM old.result)))) EXECUTE FUNCTION queue_for_rating();

CREATE TRIGGER rate_new AFTER INSERT ON call_legs FOR EACH ROW WHEN ((new.ended_at IS NOT NULL)) EXECUTE FUNCTION queue_for_rating();

CREATE TRIGGER rate_new AFTER INSERT ON calls FOR EACH ROW WHEN (((new.import_id IS NULL) AND (new.customer_id IS NOT NULL) AND (new.duration > 0))) EXECUTE FUNCTION queue_for_rating();

CREATE TRIGGER release_destinations BEFORE DELETE ON extensions FOR EACH ROW EXECUTE FUNCTION release_destinations();

CREATE TRIGGER release_destinations BEFORE DELETE ON menus FOR EACH ROW EXECUTE FUNCTION release_destinations();

CREATE TRIGGER release_destinations BEFORE DELETE ON phone_lines FOR EACH ROW EXECUTE FUNCTION release_destinations();

CREATE TRIGGER release_destinations BEFORE DELETE ON schedules FOR EACH ROW EXECUTE FUNCTION release_destinations();

CREATE TRIGGER renew_credentials BEFORE UPDATE ON ports FOR EACH ROW WHEN ((old.phone_line_id IS DISTINCT FROM new.phone_line_id)) EXECUTE FUNCTION renew_port_credentials();

CREATE TRIGGER replaced_file AFTER UPDATE ON hold_music FOR EACH ROW WHEN ((old.file_id <> new.file_id)) EXECUTE FUNCTION delete_own_file('file_id');

CREATE TRIGGER replaced_file AFTER UPDATE ON menus FOR EACH ROW WHEN ((old.prompt_file_id IS DISTINCT FROM new.prompt_file_id)) EXECUTE FUNCTION delete_own_file('prompt_file_id');

CREATE TRIGGER replaced_file AFTER UPDATE ON voicemail_boxes FOR EACH ROW WHEN ((old.greeting_file_id IS DISTINCT FROM new.greeting_file_id)) EXECUTE FUNCTION delete_own_file('greeting_file_id');

CREATE TRIGGER retry_rating AFTER UPDATE ON plans FOR EACH ROW WHEN ((new.rate_deck_id IS DISTINCT FROM old.rate_deck_id)) EXECUTE FUNCTION retry_rating();

CREATE TRIGGER retry_rating AFTER UPDATE ON rate_imports FOR EACH ROW EXECUTE FUNCTION retry_rating();

CREATE TRIGGER retry_rating AFTER UPDATE ON rating_settings FOR EACH ROW EXECUTE FUNCTION retry_rating();

CREATE TRIGGER retry_rating AFTER INSERT OR UPDATE OF plan_id, sold_addons, starts_at, cancelled_at ON subscriptions FOR EACH ROW EXECUTE FUNCTION retry_rating();

CREATE TRIGGER revoke_provisioning_key AFTER UPDATE ON devices FOR EACH ROW WHEN (((new.status = 'deleted'::device_status) OR ((old.customer_id IS NOT NULL) AND (old.customer_id IS DISTINCT FROM new.customer_id)))) EXECUTE FUNCTION revoke_provisioning_key();

CREATE TRIGGER spare_kept BEFORE DELETE ON files FOR EACH ROW EXECUTE FUNCTION spare_kept_file();

CREATE TRIGGER tell_sender AFTER UPDATE OF delivery_status ON fax_messages FOR EACH ROW WHEN (((new.mailed_by IS NOT NULL) AND (new.delivery_status <> old.delivery_status) AND (new.delivery_status <> ALL (ARRAY['queued'::fax_delivery, 'sending'::fax_delivery])))) EXECUTE FUNCTION tell_fax_sender();

CREATE TRIGGER tell_switch AFTER UPDATE OF status, e911address_id ON devices FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER DELETE OR UPDATE OF location_id, phone_line_id ON extensions FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER DELETE ON former_line_addresses FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER INSERT OR DELETE OR UPDATE OF sip_username, sip_password ON line_accounts FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER DELETE OR UPDATE OF emergency_number_id, address_id ON locations FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER UPDATE OF phone_line_id, usage, status, e911address_id, e911_status ON phone_numbers FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER DELETE OR UPDATE OF sip_username, sip_password, sip_codecs, phone_line_id, status ON ports FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER INSERT OR DELETE ON softphones FOR EACH ROW EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER tell_switch AFTER INSERT OR UPDATE OF history_from ON vacated_lines FOR EACH ROW EXECUTE FUNCTION note_switch_change('lamps');

CREATE TRIGGER tell_switch AFTER INSERT OR DELETE OR UPDATE OF status, read_at ON voicemail_messages FOR EACH ROW EXECUTE FUNCTION note_switch_change('lamps');

CREATE TRIGGER tell_switch_update AFTER UPDATE ON softphones FOR EACH ROW WHEN ((old.sip_password IS DISTINCT FROM new.sip_password)) EXECUTE FUNCTION note_switch_change('accounts');

CREATE TRIGGER touch BEFORE UPDATE ON addons FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON addresses FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON api_keys FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON billing_runs FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON billing_settings FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON blocked_numbers FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON bridge_recordings FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON business_defaults FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON call_forwarding FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON calling_alerts FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON calls FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON carrier_accounts FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON conference_bridges FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON contacts FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON coupons FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON credit_notes FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON customer_notes FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON customers FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON device_orders FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON devices FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON extensions FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON fax_messages FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON fax_senders FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON follow_me FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON hold_music FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON imports FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON invoices FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON line_accounts FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON locations FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON menus FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON number_assignments FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON overdue_settings FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON partners FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON payments FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON phone_lines FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON phone_numbers FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON plans FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON port_orders FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON ports FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON provisioning_log FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON rate_decks FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON rating_settings FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON ring_groups FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON schedules FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON shared_mailboxes FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON sms_senders FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON speed_dial FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON stripe_accounts FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON subscriptions FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON support_resources FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON suspensions FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON tax_exemptions FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON tax_rates FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON user_groups FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON users FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON voicemail_boxes FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON voicemail_messages FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER touch BEFORE UPDATE ON webhooks FOR EACH ROW EXECUTE FUNCTION touch_updated_at();

CREATE TRIGGER trash_messages AFTER DELETE ON phone_lines FOR EACH ROW EXECUTE FUNCTION trash_line_messages();

ALTER TABLE ONLY users
    ADD CONSTRAINT a_user_has_their_customers_group FOREIGN KEY (partner_id, customer_id, user_group_id) REFERENCES user_groups(partner_id, customer_id, id) ON DELETE SET NULL (user_group_id);

ALTER TABLE ONLY users
    ADD CONSTRAINT a_user_has_their_customers_line FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE SET NULL (phone_line_id);

ALTER TABLE ONLY account_holders
    ADD CONSTRAINT account_holders_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY account_holders
    ADD CONSTRAINT account_holders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY accruals
    ADD CONSTRAINT accruals_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY accruals
    ADD CONSTRAINT accruals_partner_id_subscription_id_fkey FOREIGN KEY (partner_id, subscription_id) REFERENCES subscriptions(partner_id, id);

ALTER TABLE ONLY addons
    ADD CONSTRAINT addons_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY addresses
    ADD CONSTRAINT addresses_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY addresses
    ADD CONSTRAINT addresses_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT an_extension_has_its_customers_line FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE SET NULL (phone_line_id);

ALTER TABLE ONLY api_keys
    ADD CONSTRAINT api_keys_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY audit_log
    ADD CONSTRAINT audit_log_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY authenticators
    ADD CONSTRAINT authenticators_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY billing_runs
    ADD CONSTRAINT billing_runs_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY billing_settings
    ADD CONSTRAINT billing_settings_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY blocked_numbers
    ADD CONSTRAINT blocked_numbers_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY blocked_numbers
    ADD CONSTRAINT blocked_numbers_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY bridge_calls
    ADD CONSTRAINT bridge_calls_partner_id_bridge_id_fkey FOREIGN KEY (partner_id, bridge_id) REFERENCES conference_bridges(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY bridge_calls
    ADD CONSTRAINT bridge_calls_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY bridge_recordings
    ADD CONSTRAINT bridge_recordings_partner_id_bridge_id_fkey FOREIGN KEY (partner_id, bridge_id) REFERENCES conference_bridges(partner_id, id);

ALTER TABLE ONLY bridge_recordings
    ADD CONSTRAINT bridge_recordings_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY bridge_recordings
    ADD CONSTRAINT bridge_recordings_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY bulk_changes
    ADD CONSTRAINT bulk_changes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY bulk_rows
    ADD CONSTRAINT bulk_rows_partner_id_bulk_change_id_fkey FOREIGN KEY (partner_id, bulk_change_id) REFERENCES bulk_changes(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY bulk_rows
    ADD CONSTRAINT bulk_rows_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY business_defaults
    ADD CONSTRAINT business_defaults_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY business_defaults
    ADD CONSTRAINT business_defaults_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY call_counts
    ADD CONSTRAINT call_counts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY call_forwarding
    ADD CONSTRAINT call_forwarding_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY call_forwarding
    ADD CONSTRAINT call_forwarding_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY call_legs
    ADD CONSTRAINT call_legs_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY call_legs
    ADD CONSTRAINT call_legs_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY call_quality
    ADD CONSTRAINT call_quality_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY call_quality
    ADD CONSTRAINT call_quality_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY calling_alerts
    ADD CONSTRAINT calling_alerts_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY calling_alerts
    ADD CONSTRAINT calling_alerts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY calls
    ADD CONSTRAINT calls_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY calls
    ADD CONSTRAINT calls_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY calls
    ADD CONSTRAINT calls_partner_id_recording_id_fkey FOREIGN KEY (partner_id, recording_id) REFERENCES files(partner_id, id) ON DELETE SET NULL (recording_id);

ALTER TABLE ONLY carrier_accounts
    ADD CONSTRAINT carrier_accounts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY carrier_orders
    ADD CONSTRAINT carrier_orders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY carrier_orders
    ADD CONSTRAINT carrier_orders_partner_id_number_id_fkey FOREIGN KEY (partner_id, number_id) REFERENCES phone_numbers(partner_id, id);

ALTER TABLE ONLY carrier_syncs
    ADD CONSTRAINT carrier_syncs_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES carrier_accounts(partner_id) ON DELETE CASCADE;

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY charges
    ADD CONSTRAINT charges_partner_id_subscription_id_fkey FOREIGN KEY (partner_id, subscription_id) REFERENCES subscriptions(partner_id, id);

ALTER TABLE ONLY checkouts
    ADD CONSTRAINT checkouts_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY checkouts
    ADD CONSTRAINT checkouts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY checkouts
    ADD CONSTRAINT checkouts_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY conference_bridges
    ADD CONSTRAINT conference_bridges_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES extensions(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY conference_bridges
    ADD CONSTRAINT conference_bridges_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY contacts
    ADD CONSTRAINT contacts_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY contacts
    ADD CONSTRAINT contacts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY rating_settings
    ADD CONSTRAINT cost_deck_exists FOREIGN KEY (partner_id, cost_deck_id) REFERENCES rate_decks(partner_id, id);

ALTER TABLE ONLY coupons
    ADD CONSTRAINT coupons_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY credit_notes
    ADD CONSTRAINT credit_notes_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY credit_notes
    ADD CONSTRAINT credit_notes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY credit_notes
    ADD CONSTRAINT credit_notes_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY customer_notes
    ADD CONSTRAINT customer_notes_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY customer_notes
    ADD CONSTRAINT customer_notes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY customers
    ADD CONSTRAINT customers_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY plans
    ADD CONSTRAINT deck_is_in_plans_currency FOREIGN KEY (partner_id, rate_deck_id, currency) REFERENCES rate_decks(partner_id, id, currency);

ALTER TABLE ONLY rating_settings
    ADD CONSTRAINT default_deck_exists FOREIGN KEY (partner_id, default_deck_id) REFERENCES rate_decks(partner_id, id);

ALTER TABLE ONLY deletions
    ADD CONSTRAINT deletions_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY deletions
    ADD CONSTRAINT deletions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY destination_targets
    ADD CONSTRAINT destination_targets_partner_id_customer_id_extension_id_fkey FOREIGN KEY (partner_id, customer_id, extension_id) REFERENCES extensions(partner_id, customer_id, id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY destination_targets
    ADD CONSTRAINT destination_targets_partner_id_customer_id_menu_id_fkey FOREIGN KEY (partner_id, customer_id, menu_id) REFERENCES menus(partner_id, customer_id, id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY destination_targets
    ADD CONSTRAINT destination_targets_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY destination_targets
    ADD CONSTRAINT destination_targets_partner_id_customer_id_schedule_id_fkey FOREIGN KEY (partner_id, customer_id, schedule_id) REFERENCES schedules(partner_id, customer_id, id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY destination_targets
    ADD CONSTRAINT destination_targets_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY device_orders
    ADD CONSTRAINT device_orders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY device_samples
    ADD CONSTRAINT device_samples_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_model_id_fkey FOREIGN KEY (model_id) REFERENCES device_models(id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_partner_id_customer_id_e911address_id_fkey FOREIGN KEY (partner_id, customer_id, e911address_id) REFERENCES addresses(partner_id, customer_id, id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY devices
    ADD CONSTRAINT devices_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY document_counters
    ADD CONSTRAINT document_counters_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY document_mailings
    ADD CONSTRAINT document_mailings_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY document_mailings
    ADD CONSTRAINT document_mailings_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY events
    ADD CONSTRAINT events_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_partner_id_customer_id_location_id_fkey FOREIGN KEY (partner_id, customer_id, location_id) REFERENCES locations(partner_id, customer_id, id) ON DELETE SET NULL (location_id);

ALTER TABLE ONLY extensions
    ADD CONSTRAINT extensions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY fax_mails
    ADD CONSTRAINT fax_mails_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY fax_messages
    ADD CONSTRAINT fax_messages_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY fax_messages
    ADD CONSTRAINT fax_messages_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY fax_messages
    ADD CONSTRAINT fax_messages_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY fax_senders
    ADD CONSTRAINT fax_senders_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY fax_senders
    ADD CONSTRAINT fax_senders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY fax_uses
    ADD CONSTRAINT fax_uses_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY file_parts
    ADD CONSTRAINT file_parts_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY file_parts
    ADD CONSTRAINT file_parts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY files
    ADD CONSTRAINT files_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY files
    ADD CONSTRAINT files_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY follow_me
    ADD CONSTRAINT follow_me_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY follow_me
    ADD CONSTRAINT follow_me_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY former_line_addresses
    ADD CONSTRAINT former_line_addresses_partner_id_customer_id_address_id_fkey FOREIGN KEY (partner_id, customer_id, address_id) REFERENCES addresses(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY former_line_addresses
    ADD CONSTRAINT former_line_addresses_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY former_line_addresses
    ADD CONSTRAINT former_line_addresses_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY hold_music
    ADD CONSTRAINT hold_music_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY idempotency_keys
    ADD CONSTRAINT idempotency_keys_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY imports
    ADD CONSTRAINT imports_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY invoice_reminders
    ADD CONSTRAINT invoice_reminders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY invoice_reminders
    ADD CONSTRAINT invoice_reminders_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY invoice_usage
    ADD CONSTRAINT invoice_usage_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY invoice_usage
    ADD CONSTRAINT invoice_usage_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY invoice_usage
    ADD CONSTRAINT invoice_usage_partner_id_usage_id_fkey FOREIGN KEY (partner_id, usage_id) REFERENCES usage_records(partner_id, id);

ALTER TABLE ONLY invoices
    ADD CONSTRAINT invoices_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY invoices
    ADD CONSTRAINT invoices_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY jobs
    ADD CONSTRAINT jobs_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY kept_rows
    ADD CONSTRAINT kept_rows_partner_id_deletion_id_fkey FOREIGN KEY (partner_id, deletion_id) REFERENCES deletions(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY kept_rows
    ADD CONSTRAINT kept_rows_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY kept_rows
    ADD CONSTRAINT kept_rows_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY line_accounts
    ADD CONSTRAINT line_accounts_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY line_accounts
    ADD CONSTRAINT line_accounts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_customer_id_address_id_fkey FOREIGN KEY (partner_id, customer_id, address_id) REFERENCES addresses(partner_id, customer_id, id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_emergency_number_id_fkey FOREIGN KEY (partner_id, emergency_number_id) REFERENCES phone_numbers(partner_id, id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY locations
    ADD CONSTRAINT locations_partner_id_number_id_fkey FOREIGN KEY (partner_id, number_id) REFERENCES phone_numbers(partner_id, id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY menus
    ADD CONSTRAINT menus_partner_id_prompt_file_id_fkey FOREIGN KEY (partner_id, prompt_file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY number_assignments
    ADD CONSTRAINT number_assignments_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY number_assignments
    ADD CONSTRAINT number_assignments_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY number_assignments
    ADD CONSTRAINT number_assignments_partner_id_number_id_fkey FOREIGN KEY (partner_id, number_id) REFERENCES phone_numbers(partner_id, id);

ALTER TABLE ONLY overdue_settings
    ADD CONSTRAINT overdue_settings_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY page_views
    ADD CONSTRAINT page_views_partner_id_visit_id_fkey FOREIGN KEY (partner_id, visit_id) REFERENCES visits(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY partners
    ADD CONSTRAINT partners_id_logo_id_fkey FOREIGN KEY (id, logo_id) REFERENCES files(partner_id, id) ON DELETE SET NULL (logo_id);

ALTER TABLE ONLY password_links
    ADD CONSTRAINT password_links_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY payments
    ADD CONSTRAINT payments_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY phone_lines
    ADD CONSTRAINT phone_lines_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY phone_lines
    ADD CONSTRAINT phone_lines_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_customer_id_e911_fallback_id_fkey FOREIGN KEY (partner_id, customer_id, e911_fallback_id) REFERENCES addresses(partner_id, customer_id, id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_customer_id_e911address_id_fkey FOREIGN KEY (partner_id, customer_id, e911address_id) REFERENCES addresses(partner_id, customer_id, id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_customer_id_extension_id_fkey FOREIGN KEY (partner_id, customer_id, extension_id) REFERENCES extensions(partner_id, customer_id, id) ON DELETE SET NULL (extension_id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY phone_numbers
    ADD CONSTRAINT phone_numbers_partner_id_port_order_id_fkey FOREIGN KEY (partner_id, port_order_id) REFERENCES port_orders(partner_id, id);

ALTER TABLE ONLY plans
    ADD CONSTRAINT plans_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_partner_id_authorization_file_id_fkey FOREIGN KEY (partner_id, authorization_file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_partner_id_bill_file_id_fkey FOREIGN KEY (partner_id, bill_file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY port_orders
    ADD CONSTRAINT port_orders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_partner_id_customer_id_device_id_fkey FOREIGN KEY (partner_id, customer_id, device_id) REFERENCES devices(partner_id, customer_id, id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_partner_id_device_id_fkey FOREIGN KEY (partner_id, device_id) REFERENCES devices(partner_id, id);

ALTER TABLE ONLY ports
    ADD CONSTRAINT ports_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY proof_codes
    ADD CONSTRAINT proof_codes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY proof_codes
    ADD CONSTRAINT proof_codes_partner_id_number_id_fkey FOREIGN KEY (partner_id, number_id) REFERENCES phone_numbers(partner_id, id);

ALTER TABLE ONLY provisioning_keys
    ADD CONSTRAINT provisioning_keys_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY provisioning_keys
    ADD CONSTRAINT provisioning_keys_partner_id_id_fkey FOREIGN KEY (partner_id, id) REFERENCES devices(partner_id, id);

ALTER TABLE ONLY provisioning_log
    ADD CONSTRAINT provisioning_log_partner_id_device_id_fkey FOREIGN KEY (partner_id, device_id) REFERENCES devices(partner_id, id);

ALTER TABLE ONLY provisioning_log
    ADD CONSTRAINT provisioning_log_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY rate_decks
    ADD CONSTRAINT rate_decks_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY rate_imports
    ADD CONSTRAINT rate_imports_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY rate_imports
    ADD CONSTRAINT rate_imports_partner_id_rate_deck_id_fkey FOREIGN KEY (partner_id, rate_deck_id) REFERENCES rate_decks(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rates
    ADD CONSTRAINT rates_partner_id_import_id_fkey FOREIGN KEY (partner_id, import_id) REFERENCES rate_imports(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY rating_settings
    ADD CONSTRAINT rating_settings_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY recent_items
    ADD CONSTRAINT recent_items_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY registration_changes
    ADD CONSTRAINT registration_changes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY remote_failures
    ADD CONSTRAINT remote_failures_name_version_fkey FOREIGN KEY (name, version) REFERENCES remote_releases(name, version);

ALTER TABLE ONLY remote_files
    ADD CONSTRAINT remote_files_name_version_fkey FOREIGN KEY (name, version) REFERENCES remote_releases(name, version);

ALTER TABLE ONLY remote_previews
    ADD CONSTRAINT remote_previews_name_version_fkey FOREIGN KEY (name, version) REFERENCES remote_releases(name, version);

ALTER TABLE ONLY remote_source_maps
    ADD CONSTRAINT remote_source_maps_name_version_fkey FOREIGN KEY (name, version) REFERENCES remote_releases(name, version);

ALTER TABLE ONLY remote_uses
    ADD CONSTRAINT remote_uses_name_version_fkey FOREIGN KEY (name, version) REFERENCES remote_releases(name, version);

ALTER TABLE ONLY reseller_homes
    ADD CONSTRAINT reseller_homes_former_switch_fkey FOREIGN KEY (former_switch) REFERENCES switches(name) ON DELETE SET NULL;

ALTER TABLE ONLY reseller_homes
    ADD CONSTRAINT reseller_homes_reseller_id_fkey FOREIGN KEY (reseller_id) REFERENCES partners(id);

ALTER TABLE ONLY reseller_homes
    ADD CONSTRAINT reseller_homes_switch_name_fkey FOREIGN KEY (switch_name) REFERENCES switches(name);

ALTER TABLE ONLY reverted_changes
    ADD CONSTRAINT reverted_changes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY ring_groups
    ADD CONSTRAINT ring_groups_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES extensions(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY ring_groups
    ADD CONSTRAINT ring_groups_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY route_counts
    ADD CONSTRAINT route_counts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY schedules
    ADD CONSTRAINT schedules_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY schedules
    ADD CONSTRAINT schedules_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_partner_id_opened_from_fkey FOREIGN KEY (partner_id, opened_from) REFERENCES sessions(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_partner_id_viewed_customer_id_fkey FOREIGN KEY (partner_id, viewed_customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY shared_mailboxes
    ADD CONSTRAINT shared_mailboxes_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY shared_mailboxes
    ADD CONSTRAINT shared_mailboxes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY sms_senders
    ADD CONSTRAINT sms_senders_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_partner_id_session_id_fkey FOREIGN KEY (partner_id, session_id) REFERENCES sessions(partner_id, id) ON DELETE SET NULL (session_id);

ALTER TABLE ONLY softphones
    ADD CONSTRAINT softphones_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE SET NULL (user_id);

ALTER TABLE ONLY speed_dial
    ADD CONSTRAINT speed_dial_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY speed_dial
    ADD CONSTRAINT speed_dial_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY stale_phones
    ADD CONSTRAINT stale_phones_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY stripe_accounts
    ADD CONSTRAINT stripe_accounts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY subscription_versions
    ADD CONSTRAINT subscription_versions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY subscription_versions
    ADD CONSTRAINT subscription_versions_partner_id_subscription_id_fkey FOREIGN KEY (partner_id, subscription_id) REFERENCES subscriptions(partner_id, id);

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY subscriptions
    ADD CONSTRAINT subscriptions_partner_id_plan_id_fkey FOREIGN KEY (partner_id, plan_id) REFERENCES plans(partner_id, id);

ALTER TABLE ONLY support_resources
    ADD CONSTRAINT support_resources_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY suspensions
    ADD CONSTRAINT suspensions_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY suspensions
    ADD CONSTRAINT suspensions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY suspensions
    ADD CONSTRAINT suspensions_partner_id_invoice_id_fkey FOREIGN KEY (partner_id, invoice_id) REFERENCES invoices(partner_id, id);

ALTER TABLE ONLY tax_exemptions
    ADD CONSTRAINT tax_exemptions_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY tax_exemptions
    ADD CONSTRAINT tax_exemptions_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY tax_rates
    ADD CONSTRAINT tax_rates_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY text_messages
    ADD CONSTRAINT text_messages_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY transcripts
    ADD CONSTRAINT transcripts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY transcripts
    ADD CONSTRAINT transcripts_partner_id_id_fkey FOREIGN KEY (partner_id, id) REFERENCES voicemail_messages(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY usage_records
    ADD CONSTRAINT usage_records_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY user_groups
    ADD CONSTRAINT user_groups_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY user_groups
    ADD CONSTRAINT user_groups_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY users
    ADD CONSTRAINT users_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY vacated_lines
    ADD CONSTRAINT vacated_lines_partner_id_customer_id_id_fkey FOREIGN KEY (partner_id, customer_id, id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY vacated_lines
    ADD CONSTRAINT vacated_lines_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY visit_counts
    ADD CONSTRAINT visit_counts_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY visits
    ADD CONSTRAINT visits_partner_id_user_id_fkey FOREIGN KEY (partner_id, user_id) REFERENCES users(partner_id, id) ON DELETE SET NULL (user_id);

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_partner_id_customer_id_phone_line_id_fkey FOREIGN KEY (partner_id, customer_id, phone_line_id) REFERENCES phone_lines(partner_id, customer_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY voicemail_boxes
    ADD CONSTRAINT voicemail_boxes_partner_id_greeting_file_id_fkey FOREIGN KEY (partner_id, greeting_file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_partner_id_customer_id_fkey FOREIGN KEY (partner_id, customer_id) REFERENCES customers(partner_id, id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_partner_id_file_id_fkey FOREIGN KEY (partner_id, file_id) REFERENCES files(partner_id, id);

ALTER TABLE ONLY voicemail_messages
    ADD CONSTRAINT voicemail_messages_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_partner_id_event_id_fkey FOREIGN KEY (partner_id, event_id) REFERENCES events(partner_id, id) ON DELETE CASCADE;

ALTER TABLE ONLY webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE ONLY webhooks
    ADD CONSTRAINT webhooks_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES partners(id);

ALTER TABLE account_holders ENABLE ROW LEVEL SECURITY;

ALTER TABLE accruals ENABLE ROW LEVEL SECURITY;

ALTER TABLE addons ENABLE ROW LEVEL SECURITY;

ALTER TABLE addresses ENABLE ROW LEVEL SECURITY;

CREATE POLICY anyone_reads ON remote_files FOR SELECT USING (true);

CREATE POLICY anyone_reads ON remote_releases FOR SELECT USING (true);

CREATE POLICY anyone_reads ON remotes FOR SELECT USING (true);

CREATE POLICY anyone_reads ON shell_files FOR SELECT USING (true);

ALTER TABLE api_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE attempts ENABLE ROW LEVEL SECURITY;

ALTER TABLE audit_log ENABLE ROW LEVEL SECURITY;

ALTER TABLE authenticators ENABLE ROW LEVEL SECURITY;

CREATE POLICY billing_acts ON audit_log FOR INSERT WITH CHECK (((partner_id = current_partner_id()) AND (user_id = partner_id) AND (resource = 'suspensions'::text) AND (current_user_id() IS NULL) AND (current_customer_id() IS NULL)));

ALTER TABLE billing_runs ENABLE ROW LEVEL SECURITY;

ALTER TABLE billing_settings ENABLE ROW LEVEL SECURITY;

ALTER TABLE blocked_numbers ENABLE ROW LEVEL SECURITY;

ALTER TABLE bridge_calls ENABLE ROW LEVEL SECURITY;

ALTER TABLE bridge_recordings ENABLE ROW LEVEL SECURITY;

ALTER TABLE bulk_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE bulk_rows ENABLE ROW LEVEL SECURITY;

ALTER TABLE business_defaults ENABLE ROW LEVEL SECURITY;

CREATE POLICY business_user ON addresses AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE is_own_address(id)
END);

CREATE POLICY business_user ON blocked_numbers AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON call_forwarding AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON call_legs AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE ((( SELECT own_line_id() AS own_line_id) = phone_line_id) OR (( SELECT own_line_id() AS own_line_id) = (((destination)::jsonb ->> 'id'::text))::uuid))
END);

CREATE POLICY business_user ON call_quality AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE ((phone_line_id IS NULL) OR (phone_line_id = ( SELECT own_line_id() AS own_line_id)))
END);

CREATE POLICY business_user ON calls AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON checkouts AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON conference_bridges AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON credit_notes AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON devices AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE is_own_device(id)
END);

CREATE POLICY business_user ON extensions AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE ((NOT omit) OR (phone_line_id = ( SELECT own_line_id() AS own_line_id)))
END);

CREATE POLICY business_user ON fax_messages AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON fax_senders AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON file_parts AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE is_own_file(file_id)
END);

CREATE POLICY business_user ON files AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE is_own_file(id)
END) WITH CHECK (true);

CREATE POLICY business_user ON follow_me AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON hold_music AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON invoice_usage AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON invoices AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON line_accounts AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON menus AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON payments AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON phone_lines AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON phone_numbers AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON ports AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON ring_groups AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON schedules AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON shared_mailboxes AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON softphones AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON speed_dial AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON subscriptions AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON suspensions AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON usage_records AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE false
END);

CREATE POLICY business_user ON users AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (id = current_user_id())
END);

CREATE POLICY business_user ON voicemail_boxes AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

CREATE POLICY business_user ON voicemail_messages AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    ELSE (phone_line_id = ( SELECT own_line_id() AS own_line_id))
END);

ALTER TABLE call_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE call_forwarding ENABLE ROW LEVEL SECURITY;

ALTER TABLE call_legs ENABLE ROW LEVEL SECURITY;

ALTER TABLE call_quality ENABLE ROW LEVEL SECURITY;

ALTER TABLE calling_alerts ENABLE ROW LEVEL SECURITY;

ALTER TABLE calls ENABLE ROW LEVEL SECURITY;

ALTER TABLE carrier_accounts ENABLE ROW LEVEL SECURITY;

ALTER TABLE carrier_orders ENABLE ROW LEVEL SECURITY;

ALTER TABLE carrier_syncs ENABLE ROW LEVEL SECURITY;

ALTER TABLE charges ENABLE ROW LEVEL SECURITY;

ALTER TABLE checkouts ENABLE ROW LEVEL SECURITY;

ALTER TABLE conference_bridges ENABLE ROW LEVEL SECURITY;

ALTER TABLE contacts ENABLE ROW LEVEL SECURITY;

ALTER TABLE coupons ENABLE ROW LEVEL SECURITY;

ALTER TABLE credit_notes ENABLE ROW LEVEL SECURITY;

ALTER TABLE customer_notes ENABLE ROW LEVEL SECURITY;

ALTER TABLE customers ENABLE ROW LEVEL SECURITY;

ALTER TABLE customers_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE customers_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE deletions ENABLE ROW LEVEL SECURITY;

ALTER TABLE destination_targets ENABLE ROW LEVEL SECURITY;

ALTER TABLE device_models ENABLE ROW LEVEL SECURITY;

ALTER TABLE device_orders ENABLE ROW LEVEL SECURITY;

ALTER TABLE device_samples ENABLE ROW LEVEL SECURITY;

ALTER TABLE devices ENABLE ROW LEVEL SECURITY;

ALTER TABLE devices_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE devices_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE document_counters ENABLE ROW LEVEL SECURITY;

ALTER TABLE document_mailings ENABLE ROW LEVEL SECURITY;

CREATE POLICY end_user_adds ON jobs FOR INSERT WITH CHECK ((partner_id = current_partner_id()));

CREATE POLICY end_user_reads ON partners FOR SELECT USING ((id = current_partner_id()));

CREATE POLICY end_user_reads ON support_resources FOR SELECT USING ((partner_id = current_partner_id()));

ALTER TABLE events ENABLE ROW LEVEL SECURITY;

CREATE POLICY everyone_reads ON device_models FOR SELECT USING (true);

ALTER TABLE extensions ENABLE ROW LEVEL SECURITY;

ALTER TABLE extensions_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE extensions_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE fax_mails ENABLE ROW LEVEL SECURITY;

ALTER TABLE fax_messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE fax_senders ENABLE ROW LEVEL SECURITY;

ALTER TABLE fax_uses ENABLE ROW LEVEL SECURITY;

ALTER TABLE file_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE files ENABLE ROW LEVEL SECURITY;

CREATE POLICY finished ON call_counts AS RESTRICTIVE FOR SELECT USING ((import_id <> ALL (( SELECT unfinished_imports() AS unfinished_imports)::uuid[])));

CREATE POLICY finished ON calls AS RESTRICTIVE FOR SELECT USING (
CASE
    WHEN (import_id IS NULL) THEN true
    ELSE (import_id <> ALL (( SELECT unfinished_imports() AS unfinished_imports)::uuid[]))
END);

ALTER TABLE follow_me ENABLE ROW LEVEL SECURITY;

ALTER TABLE former_line_addresses ENABLE ROW LEVEL SECURITY;

CREATE POLICY former_settings ON audit_log AS RESTRICTIVE FOR SELECT USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    WHEN ( SELECT sees_whole_account() AS sees_whole_account) THEN true
    WHEN (resource <> ALL (ARRAY['phone_lines'::text, 'voicemail_boxes'::text, 'call_forwarding'::text, 'follow_me'::text, 'speed_dial'::text, 'blocked_numbers'::text, 'fax_senders'::text])) THEN true
    ELSE ((COALESCE(phone_line_id, resource_id) = ( SELECT own_line_id() AS own_line_id)) AND (created_at > ( SELECT own_history_from() AS own_history_from)))
END);

ALTER TABLE hold_music ENABLE ROW LEVEL SECURITY;

ALTER TABLE idempotency_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE imports ENABLE ROW LEVEL SECURITY;

ALTER TABLE installation ENABLE ROW LEVEL SECURITY;

ALTER TABLE invoice_reminders ENABLE ROW LEVEL SECURITY;

ALTER TABLE invoice_usage ENABLE ROW LEVEL SECURITY;

ALTER TABLE invoices ENABLE ROW LEVEL SECURITY;

ALTER TABLE jobs ENABLE ROW LEVEL SECURITY;

ALTER TABLE kept_rows ENABLE ROW LEVEL SECURITY;

ALTER TABLE line_accounts ENABLE ROW LEVEL SECURITY;

ALTER TABLE locations ENABLE ROW LEVEL SECURITY;

ALTER TABLE menus ENABLE ROW LEVEL SECURITY;

ALTER TABLE number_assignments ENABLE ROW LEVEL SECURITY;

CREATE POLICY office ON audit_log FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id()) AND (action = 'reveal_credentials'::text)));

CREATE POLICY office ON authenticators FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (EXISTS ( SELECT
   FROM users
  WHERE (users.id = authenticators.user_id)))));

CREATE POLICY office ON business_defaults FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY office ON destination_targets FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY office ON former_line_addresses FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY office ON locations FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY office ON password_links USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (EXISTS ( SELECT
   FROM users
  WHERE (users.id = password_links.user_id)))));

CREATE POLICY office ON sessions USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (EXISTS ( SELECT
   FROM users
  WHERE (users.id = sessions.user_id)))));

CREATE POLICY office ON stale_phones FOR SELECT USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (EXISTS ( SELECT
   FROM devices
  WHERE (devices.id = stale_phones.device_id)))));

CREATE POLICY office ON user_groups USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY office ON vacated_lines USING ((( SELECT acts_as('office'::text) AS acts_as) AND (partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND (customer_id = current_customer_id())));

CREATE POLICY operators ON installation USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON pending_upgrades USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_backends USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_failures USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_files USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_host USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_previews USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_releases USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_source_maps USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_tokens USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remote_uses USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON remotes USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON reseller_homes USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON routing_documents USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON shell_files USING ((current_operator() IS NOT NULL));

CREATE POLICY operators ON switches USING ((current_operator() IS NOT NULL));

CREATE POLICY operators_add ON remote_log FOR INSERT WITH CHECK ((operator = current_operator()));

CREATE POLICY operators_read ON remote_log FOR SELECT USING ((current_operator() IS NOT NULL));

ALTER TABLE overdue_settings ENABLE ROW LEVEL SECURITY;

CREATE POLICY own_history ON calls AS RESTRICTIVE USING (
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (start_time >= ( SELECT own_history_from() AS own_history_from))
END);

CREATE POLICY own_history ON fax_messages AS RESTRICTIVE USING ((created_at >= ( SELECT own_history_from() AS own_history_from)));

CREATE POLICY own_history ON voicemail_messages AS RESTRICTIVE USING ((created_at >= ( SELECT own_history_from() AS own_history_from)));

ALTER TABLE page_views ENABLE ROW LEVEL SECURITY;

ALTER TABLE partners ENABLE ROW LEVEL SECURITY;

ALTER TABLE password_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE payments ENABLE ROW LEVEL SECURITY;

ALTER TABLE pending_upgrades ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_lines ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_lines_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_lines_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_numbers ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_numbers_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE phone_numbers_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE plans ENABLE ROW LEVEL SECURITY;

ALTER TABLE port_orders ENABLE ROW LEVEL SECURITY;

ALTER TABLE ports ENABLE ROW LEVEL SECURITY;

ALTER TABLE proof_codes ENABLE ROW LEVEL SECURITY;

ALTER TABLE provisioning_keys ENABLE ROW LEVEL SECURITY;

ALTER TABLE provisioning_log ENABLE ROW LEVEL SECURITY;

ALTER TABLE rate_decks ENABLE ROW LEVEL SECURITY;

ALTER TABLE rate_imports ENABLE ROW LEVEL SECURITY;

ALTER TABLE rates ENABLE ROW LEVEL SECURITY;

ALTER TABLE rating_queue ENABLE ROW LEVEL SECURITY;

ALTER TABLE rating_retries ENABLE ROW LEVEL SECURITY;

ALTER TABLE rating_settings ENABLE ROW LEVEL SECURITY;

ALTER TABLE recent_items ENABLE ROW LEVEL SECURITY;

ALTER TABLE registration_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_backends ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_failures ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_files ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_host ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_log ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_previews ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_releases ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_source_maps ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_tokens ENABLE ROW LEVEL SECURITY;

ALTER TABLE remote_uses ENABLE ROW LEVEL SECURITY;

ALTER TABLE remotes ENABLE ROW LEVEL SECURITY;

ALTER TABLE reseller_homes ENABLE ROW LEVEL SECURITY;

ALTER TABLE reverted_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE ring_groups ENABLE ROW LEVEL SECURITY;

ALTER TABLE route_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE routing_documents ENABLE ROW LEVEL SECURITY;

ALTER TABLE schedules ENABLE ROW LEVEL SECURITY;

ALTER TABLE sessions ENABLE ROW LEVEL SECURITY;

ALTER TABLE shared_mailboxes ENABLE ROW LEVEL SECURITY;

ALTER TABLE shell_files ENABLE ROW LEVEL SECURITY;

ALTER TABLE sms_senders ENABLE ROW LEVEL SECURITY;

ALTER TABLE softphones ENABLE ROW LEVEL SECURITY;

ALTER TABLE speed_dial ENABLE ROW LEVEL SECURITY;

CREATE POLICY staff_only ON calling_alerts AS RESTRICTIVE USING ((current_customer_id() IS NULL));

CREATE POLICY staff_read ON customers_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON customers_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON devices_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON devices_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON extensions_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON extensions_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON phone_lines_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON phone_lines_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON phone_numbers_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON phone_numbers_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON route_counts FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON subscriptions_summary FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON subscriptions_tally FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

CREATE POLICY staff_read ON visit_counts FOR SELECT USING ((partner_id = ( SELECT current_partner_id() AS current_partner_id
  WHERE (current_customer_id() IS NULL))));

ALTER TABLE stale_documents ENABLE ROW LEVEL SECURITY;

ALTER TABLE stale_facts ENABLE ROW LEVEL SECURITY;

ALTER TABLE stale_phones ENABLE ROW LEVEL SECURITY;

ALTER TABLE stripe_accounts ENABLE ROW LEVEL SECURITY;

ALTER TABLE subscription_versions ENABLE ROW LEVEL SECURITY;

ALTER TABLE subscriptions ENABLE ROW LEVEL SECURITY;

ALTER TABLE subscriptions_summary ENABLE ROW LEVEL SECURITY;

ALTER TABLE subscriptions_tally ENABLE ROW LEVEL SECURITY;

ALTER TABLE support_resources ENABLE ROW LEVEL SECURITY;

ALTER TABLE suspensions ENABLE ROW LEVEL SECURITY;

ALTER TABLE switch_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE switch_events ENABLE ROW LEVEL SECURITY;

ALTER TABLE switch_media ENABLE ROW LEVEL SECURITY;

ALTER TABLE switches ENABLE ROW LEVEL SECURITY;

ALTER TABLE tax_exemptions ENABLE ROW LEVEL SECURITY;

ALTER TABLE tax_rates ENABLE ROW LEVEL SECURITY;

CREATE POLICY tenant ON account_holders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON accruals USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON addons USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON addresses USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON api_keys USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON authenticators USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON billing_runs USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON billing_settings USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON blocked_numbers USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON bridge_calls USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON bridge_recordings USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON bulk_changes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON bulk_rows USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON business_defaults USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON call_counts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON call_forwarding USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON call_legs USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON call_quality USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON calling_alerts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON calls USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON carrier_accounts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON carrier_orders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON carrier_syncs USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON charges USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON checkouts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON conference_bridges USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON contacts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON coupons USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON credit_notes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON customer_notes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON customers USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (id = current_customer_id())
END));

CREATE POLICY tenant ON deletions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON destination_targets USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON device_orders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON device_samples USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON devices USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON document_counters USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON document_mailings USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON events USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON extensions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON fax_mails USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON fax_messages USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON fax_senders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON fax_uses USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON file_parts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (EXISTS ( SELECT
       FROM files
      WHERE (files.id = file_parts.file_id)))
END));

CREATE POLICY tenant ON files USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON follow_me USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON former_line_addresses USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON hold_music USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON idempotency_keys USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON imports USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON invoice_reminders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON invoice_usage USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON invoices USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE ((customer_id = current_customer_id()) AND (status <> 'draft'::invoice_status))
END));

CREATE POLICY tenant ON jobs USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON kept_rows USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON line_accounts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON locations USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON menus USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON number_assignments USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON overdue_settings USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON page_views USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (EXISTS ( SELECT
       FROM visits
      WHERE (visits.id = page_views.visit_id)))
END));

CREATE POLICY tenant ON partners USING (((id = current_partner_id()) AND (current_customer_id() IS NULL)));

CREATE POLICY tenant ON password_links USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON payments USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON phone_lines USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON phone_numbers USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON plans USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON port_orders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON ports USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (EXISTS ( SELECT
       FROM devices
      WHERE (devices.id = ports.device_id)))
END));

CREATE POLICY tenant ON proof_codes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON provisioning_keys USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON provisioning_log USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rate_decks USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rate_imports USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rates USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rating_queue USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rating_retries USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON rating_settings USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON recent_items USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON registration_changes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON reverted_changes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON ring_groups USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON schedules USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON sessions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON shared_mailboxes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON sms_senders USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON softphones USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON speed_dial USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON stale_phones USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON stripe_accounts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON subscription_versions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON subscriptions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON support_resources USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON suspensions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON tax_exemptions USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON tax_rates USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON text_messages USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (EXISTS ( SELECT
       FROM voicemail_boxes
      WHERE (voicemail_boxes.phone_line_id = text_messages.phone_line_id)))
END));

CREATE POLICY tenant ON transcripts USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (EXISTS ( SELECT
       FROM voicemail_messages
      WHERE (voicemail_messages.id = transcripts.id)))
END));

CREATE POLICY tenant ON usage_records USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON user_groups USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON users USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON vacated_lines USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON visits USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

CREATE POLICY tenant ON voicemail_boxes USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON voicemail_messages USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (customer_id = current_customer_id())
END));

CREATE POLICY tenant ON webhook_deliveries USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant ON webhooks USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE false
END));

CREATE POLICY tenant_adds ON audit_log FOR INSERT WITH CHECK (((partner_id = current_partner_id()) AND (user_id = current_user_id())));

CREATE POLICY tenant_reads ON audit_log FOR SELECT USING (((partner_id = ( SELECT current_partner_id() AS current_partner_id)) AND
CASE
    WHEN (current_customer_id() IS NULL) THEN true
    ELSE (user_id = current_user_id())
END));

ALTER TABLE text_messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE transcripts ENABLE ROW LEVEL SECURITY;

ALTER TABLE usage_records ENABLE ROW LEVEL SECURITY;

ALTER TABLE user_groups ENABLE ROW LEVEL SECURITY;

ALTER TABLE users ENABLE ROW LEVEL SECURITY;

ALTER TABLE vacated_lines ENABLE ROW LEVEL SECURITY;

CREATE POLICY viewer ON audit_log AS RESTRICTIVE FOR SELECT USING (((NOT ( SELECT acts_as('viewer'::text) AS acts_as)) OR (customer_id = current_customer_id())));

ALTER TABLE visit_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE visits ENABLE ROW LEVEL SECURITY;

ALTER TABLE voicemail_boxes ENABLE ROW LEVEL SECURITY;

ALTER TABLE voicemail_messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE webhook_deliveries ENABLE ROW LEVEL SECURITY;

ALTER TABLE webhooks ENABLE ROW LEVEL SECURITY;
