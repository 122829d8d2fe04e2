import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../core/database/Database';
import type { DB, DeviceModels } from '../core/database/tables.generated';
import { impactRoute } from '../core/list/impactRoute';
import { devices } from './resource';

type Names = Expression<{ name: string | null }>;

/** Devices as people name them: the model, then the MAC in pairs. */
export function namedDevices(
  db: Db,
): SelectQueryBuilder<DB & { models: DeviceModels }, 'devices' | 'models', { id: string; name: string }> {
  return db
    .selectFrom('devices')
    .innerJoin('device_models as models', 'models.id', 'devices.model_id')
    .select([
      'devices.id',
      sql<string>`model_name || ' ' || regexp_replace(mac, '(..)(?!$)', '\\1:', 'g')`.as('name'),
    ])
    .where('devices.status', '<>', 'deleted');
}

/** The lines on these devices that are, or are not, on a working port of another one too. */
function linesOn(hasOtherPhone: boolean): (db: Db, ids: string[]) => Names {
  return (db, ids) =>
    db
      .selectFrom('phone_lines as lines')
      .select(sql<string | null>`line_label(lines.id)`.as('name'))
      .where('lines.id', 'in', db.selectFrom('ports').select('phone_line_id').where('device_id', 'in', ids))
      .where(sql<boolean>`${hasOtherPhone} = exists (
        select from ports join devices on devices.id = device_id
         where phone_line_id = lines.id and ports.status = 'enabled' and devices.status = 'enabled'
           and device_id <> all (${ids}::uuid[]))`);
}

const chosen = {
  access: 'staff',
  noun: devices.noun,
  subjects: (db: Db, ids: string[]) => namedDevices(db).where('devices.id', 'in', ids),
} as const;

const onLines = { lines_without_phone: linesOn(false), lines_with_other_phones: linesOn(true) };

export const deviceImpactRoutes = [
  impactRoute({
    path: '/v2/devices/impact/stop',
    summary: 'Tell what removing, disabling or restarting these devices would affect',
    permission: 'service.view',
    ...chosen,
    effects: onLines,
  }),
  impactRoute({
    path: '/v2/devices/impact/unassign',
    summary: 'Tell what returning these devices to inventory would affect',
    permission: 'service.view',
    ...chosen,
    effects: {
      ...onLines,
      own_phones_stocked: (db, ids) =>
        chosen.subjects(db, ids).where('byod', '=', true).where('customer_id', 'is not', null),
    },
  }),
];
