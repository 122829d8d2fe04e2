import { findings, registrationDays, type Finding } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Database } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { listRoute } from '../core/list/routes';
import { get } from '../core/list/read';
import { defineResource } from '../core/list/resource';
import { id, nullable, object, oneOf, timestamp } from '../core/schema';
import { phoneLines } from '../lines/resource';
import { healthOfOwnSwitch } from '../switch/health';
import { bookkeeper } from '../switch/Switches';
import { diagnose } from './diagnose';
import { symptomsOf } from './symptoms';

const registrationChanges = defineResource({
  name: 'RegistrationChange',
  noun: 'registration',
  schema: object({
    id: id(),
    created_at: timestamp(),
    customer_id: id(),
    phone_line_id: id(),
    device_id: nullable(id()),
    phone_name: nullable(Type.String({ description: "A desk phone's model, or a softphone's name" })),
    is_online: Type.Boolean(),
    ip_address: nullable(Type.String()),
    user_agent: nullable(Type.String()),
  }),
  source: (db) =>
    db
      .selectFrom('registration_changes')
      .selectAll()
      .select(sql`(select device_id from ports where id = account_id)`.as('device_id'))
      .select(
        sql`coalesce(
          (select brand_name || ' ' || model_name
             from ports join devices on devices.id = device_id join device_models on device_models.id = model_id
            where ports.id = account_id),
          (select name from softphones where id = account_id))`.as('phone_name'),
      ),
  countUpTo: 10_000,
});

const Found = object({
  finding: oneOf(Object.keys(findings) as Finding[]),
  count: nullable(Type.Integer({ description: 'Of the phones, numbers, calls or times that it is about' })),
});

export function diagnosisRoutes(database: Database): Route[] {
  return [
    route({
      method: 'GET',
      path: '/v2/phone_lines/{line_id}/diagnosis',
      summary: "Go through a line's service, registration, provisioning, rules, blocks and recent quality",
      access: 'staff',
      permission: 'service.view',
      response: object({ data: Type.Array(Found) }),
      async handle({ params, actor, transact }) {
        const { state } = await database.asOperator(bookkeeper)((tx) =>
          healthOfOwnSwitch(tx, actor.partnerId),
        );
        const symptoms = await transact(async (tx) =>
          symptomsOf(tx, await get(tx, phoneLines, params.line_id), state),
        );
        return { data: diagnose(symptoms) };
      },
    }),
    listRoute(registrationChanges, {
      path: '/v2/registrations',
      summary: `List when phones came online, went offline or changed address, in the last ${registrationDays} days`,
      access: 'staff',
      permission: 'service.view',
    }),
  ];
}
