import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { adapters, deskPhones, stockComments } from '../vocabulary';
import { chance, idOf, pick, roll } from './dice';

/** No switch renews the registrations, so they are made to last. */
const onlineDays = 30;

const models = [...deskPhones, ...adapters];
const modelAmong = (choices: typeof models): ReturnType<typeof pick> =>
  pick(
    'serial',
    'model',
    choices.map(({ model }) => model),
  );

/** Three lines in five are on the first port of a device, which is mostly online. The rest of `total` is in stock. */
export async function writeDevices(tx: Tx, total: number): Promise<void> {
  await sql`
    with wanted as (
      select serial, customer_id, is_business as is_desk_phone, created_at from seed_lines where has_device
      union all
      select (select max(serial) from seed_lines) + spare, null, spare % 2 = 0,
             now() - ${roll('spare', 'bought', 120 * 24 * 60)} * interval '1 minute'
        from generate_series(1, ${total}::int - (select count(*)::int from seed_lines where has_device)) as spare)
    insert into devices (id, customer_id, model_id, mac, status, byod, comment, created_at, updated_at)
    select ${idOf('device', 'serial')}, customer_id, device_models.id,
           prefix || upper(lpad(to_hex(serial::bigint * 2750159 % 16777216), 6, '0')),
           case when customer_id is null then 'unassigned' else 'enabled' end::device_status,
           customer_id is not null and ${chance('serial', 'byod', 12)},
           case when customer_id is null and ${chance('serial', 'remark', 30)} then ${pick('serial', 'comment', stockComments)} end,
           wanted.created_at, wanted.created_at
      from wanted
      join jsonb_to_recordset(${JSON.stringify(models)}) as makes (model text, prefix text)
        on model = case when is_desk_phone then ${modelAmong(deskPhones)} else ${modelAmong(adapters)} end
      join device_models on model_name = model
     order by wanted.created_at`.execute(tx);

  await sql`
    with connected as (
      select ${idOf('device', 'serial')} as device_id, 1 as port_number, serial, id as line_id,
             ${chance('serial', 'online', 93)} as is_online
        from seed_lines where has_device)
    insert into ports (device_id, port_number, sip_codecs, status, phone_line_id, customer_id, sip_username,
                       registered_until, last_registered, last_network_ip, created_at, updated_at)
    select devices.id, slot, codecs, case when line_id is null then 'available' else 'enabled' end::port_status, line_id,
           case when line_id is not null then customer_id end, 'p' || left(md5('account' || serial), 19),
           case when is_online then now() + make_interval(days => ${onlineDays}) end,
           case when is_online then now() - ${roll('serial', 'seen', 3600)} * interval '1 second' end,
           case when is_online then '198.51.100.' || 1 + serial % 254 end, devices.created_at, devices.created_at
      from devices
      join device_models on device_models.id = model_id
     cross join generate_series(1, total_ports) as slot
      left join connected on (device_id, port_number) = (devices.id, slot)
     order by devices.created_at, devices.id, slot`.execute(tx);
}
