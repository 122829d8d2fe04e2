// The database notes which phones' files have changed. Each is then asked to fetch its own, when none of its lines is busy.
import { sql } from 'kysely';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { queueSwitchCommand } from '../core/switchCommands';
import { lockDevice } from '../devices/assignment';
import type { ConfigFile, Setup } from './Setup';

const resync = defineJob('provisioning.resync', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 1 });

const phonesAtOnce = 100;
/** Some brands restart each time, so one that cannot fetch its file is soon left alone. */
const mostAsks = 3;

export function resyncPhones(): JobHandler {
  return resync.handledBy({ run: (_payload, transact) => transact(askIdlePhones) });
}

/** Has a phone fetch its file again, the next time that it is online and not in a call. */
export async function askWhenIdle(tx: Tx, id: string): Promise<void> {
  const { customer_id, auto_provision } = await lockDevice(tx, id);
  await sql`select note_stale_phones(array[${id}::uuid])`.execute(tx);
  const isNoted = await tx
    .selectFrom('stale_phones')
    .select('device_id')
    .where('device_id', '=', id)
    .executeTakeFirst();
  if (!auto_provision || !isNoted) throw conflict('This phone does not fetch its settings from here.');
  await recordAction(tx, { action: 'resync', resource: 'devices', resource_id: id, customer_id });
}

export async function askIdlePhones(tx: Tx): Promise<void> {
  const { rows } = await sql<{ username: string; brand_name: string; model_name: string }>`
    with busy as materialized (
      select phone_line_id::text as line from calls where ended_at is null
      union select destination ->> 'id' from call_legs where ended_at is null
    ), due as (
      select device_id, username, brand_name, model_name
        from stale_phones join devices on devices.id = device_id join device_models on device_models.id = model_id,
             lateral (select sip_username as username from ports
                       where ports.device_id = devices.id and registered_until is not null order by port_number limit 1) as online
       where auto_provision and times_asked < ${mostAsks} and coalesce(asked_at < now() - interval '15 minutes', true)
         and not exists (select from ports join busy on line = phone_line_id::text where ports.device_id = devices.id)
       limit ${phonesAtOnce} for update of stale_phones skip locked)
    update stale_phones set times_asked = times_asked + 1, asked_at = now() from due
     where stale_phones.device_id = due.device_id returning username, brand_name, model_name`.execute(tx);
  for (const phone of rows) await queueSwitchCommand(tx, { type: 'notify', action: 'resync', ...phone });
}

/** A file that only leads to the next one does not count. */
export async function noteFetched(
  tx: Tx,
  deviceId: string,
  { ports }: Setup,
  { content }: ConfigFile,
): Promise<void> {
  // One that is locked is being changed again.
  const settled = tx
    .selectFrom('stale_phones')
    .select('device_id')
    .where('device_id', '=', deviceId)
    .forUpdate()
    .skipLocked();
  if (ports.every(({ account }) => !account || content.includes(account.username)))
    await tx.deleteFrom('stale_phones').where('device_id', 'in', settled).execute();
}
