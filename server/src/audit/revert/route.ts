import { permissions } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { notFound } from '../../core/http/Problem';
import { requirePermission } from '../../core/http/requirePermission';
import { route, type Route } from '../../core/http/route';
import { object } from '../../core/schema';
import { irreversible, type Reverts } from './Reverts';

export type RevertsOf = (partnerId: string) => Promise<Reverts>;

export function revertRoute(revertsOf: RevertsOf): Route {
  return route({
    method: 'POST',
    path: '/v2/audit_log/{entry_id}/revert',
    summary: "Take back the whole change that an entry is part of. It also takes a change's own id",
    access: 'staff',
    permission: 'changes.revert',
    response: object({
      notices: Type.Array(Type.String(), {
        description: 'What could not be restored with a customer or a line, and why',
      }),
    }),
    async handle({ params: { entry_id }, actor, transact }) {
      const reverts = await revertsOf(actor.partnerId);
      return transact(async (tx) => {
        const { change_id, revert_needs } = await tx
          .selectFrom('audit_log')
          .select(['change_id', 'revert_needs'])
          .where((eb) => eb.or({ id: entry_id, change_id: entry_id }))
          .executeTakeFirstOrThrow(() => notFound('audit entry'));
        const needs = permissions.find((permission) => permission === revert_needs);
        if (!change_id || !needs) throw irreversible();
        requirePermission(actor, needs);
        return { notices: await reverts.revert(tx, change_id) };
      });
    },
  });
}
