// A queue is a ring group with the strategy `queue`, and is added and changed as one.
import { usageDays } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { notFound } from '../../core/http/Problem';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { object, partial } from '../../core/schema';
import { ringGroups } from '../../extensions/resource';
import { Board, readBoard } from './board';
import { signInOrOut } from './members';
import { readReport, Report } from './report';

const path = '/v2/queues/{ring_group_id}';

export const queueRoutes = [
  route({
    method: 'GET',
    path: `${path}/board`,
    summary: 'Read who is waiting in a queue now, and what its members are doing',
    access: 'office',
    permission: 'office.view',
    response: Board,
    handle: ({ params, transact }) =>
      transact(async (tx) => readBoard(tx, (await get(tx, ringGroups, params.ring_group_id)).id)),
  }),
  route({
    method: 'GET',
    path: `${path}/report`,
    summary: "Total a queue's answered and abandoned calls, and how long they waited",
    access: 'office',
    permission: 'office.view',
    query: partial({ days: Type.Integer({ minimum: 1, maximum: 366, default: usageDays }) }),
    response: Report,
    handle: ({ params, query, transact }) =>
      transact(async (tx) =>
        readReport(tx, await get(tx, ringGroups, params.ring_group_id), query.days ?? usageDays),
      ),
  }),
  route({
    method: 'POST',
    path: `${path}/members/{extension_id}/presence`,
    summary: 'Sign a member in to a queue, or out of it',
    access: 'office',
    permission: 'office.groups',
    body: object({ is_signed_in: Type.Boolean() }),
    handle: ({ params: { ring_group_id, extension_id }, body, transact }) =>
      transact(async (tx) => {
        if (!(await signInOrOut(tx, [ring_group_id], extension_id, body.is_signed_in)))
          throw notFound('member');
      }),
  }),
];
