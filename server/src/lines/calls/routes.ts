import type { Feature } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { route, type Actor } from '../../core/http/route';
import { exportableQuery, listOrExport } from '../../core/list/listOrExport';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { pageOf } from '../../core/list/schemas';
import { checkAllowed, findLine, linePath, lockLine, type Line, type LineKey } from '../lock';
import { blockNumber, unblockNumbers, updateBlockedNumber } from './blocking';
import { updateFollowMe } from './followMe';
import { updateForwarding } from './forwarding';
import { blockedNumbers, callForwarding, followMe, speedDial } from './resource';
import {
  BlockedNumberChanges,
  BlockedNumberIds,
  FollowMeChanges,
  ForwardingChanges,
  NewBlockedNumber,
  SpeedDialList,
} from './schemas';
import { replaceSpeedDial } from './speedDial';

async function lockFor(tx: Tx, actor: Actor, key: LineKey, feature: Feature): Promise<Line> {
  const line = await lockLine(tx, key);
  checkAllowed(actor, line, feature);
  return line;
}

export const callRoutes = [
  route({
    method: 'PUT',
    path: `${linePath}/call_forwarding`,
    summary: "Change a line's forwarding rules",
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: ForwardingChanges,
    response: itemOf(callForwarding),
    // A phone changes these rules too, under the line's lock.
    current: async (tx, params) => get(tx, callForwarding, (await lockLine(tx, params)).id),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        await updateForwarding(tx, await lockFor(tx, actor, params, 'call_forwarding'), body);
        return get(tx, callForwarding, params.line_id);
      }),
  }),
  route({
    method: 'PUT',
    path: `${linePath}/follow_me`,
    summary: "Change a line's Follow-Me settings and destinations",
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: FollowMeChanges,
    response: itemOf(followMe),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        await updateFollowMe(tx, await lockFor(tx, actor, params, 'follow_me'), body);
        return get(tx, followMe, params.line_id);
      }),
  }),
  route({
    method: 'GET',
    path: `${linePath}/speed_dial`,
    summary: "Read a line's speed dial rules",
    access: 'member',
    permission: 'service.view',
    response: itemOf(speedDial),
    handle: ({ params, transact }) =>
      transact(async (tx) => get(tx, speedDial, (await findLine(tx, params)).id)),
  }),
  route({
    method: 'PUT',
    path: `${linePath}/speed_dial`,
    summary: "Replace a line's speed dial rules",
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: SpeedDialList,
    response: itemOf(speedDial),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        await replaceSpeedDial(tx, await lockFor(tx, actor, params, 'speed_dial'), body);
        return get(tx, speedDial, params.line_id);
      }),
  }),
  route({
    method: 'GET',
    path: `${linePath}/call_blocking`,
    summary: "List a line's blocked numbers",
    access: 'member',
    permission: 'service.view',
    query: exportableQuery(blockedNumbers),
    response: pageOf(itemOf(blockedNumbers)),
    handle: async ({ params, query, reader }) =>
      listOrExport(reader, blockedNumbers, query, { phone_line_id: (await findLine(reader, params)).id }),
  }),
  route({
    method: 'POST',
    path: `${linePath}/call_blocking`,
    summary: 'Block a number',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: NewBlockedNumber,
    status: 201,
    response: itemOf(blockedNumbers),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        const line = await lockFor(tx, actor, params, 'call_blocking');
        return get(tx, blockedNumbers, await blockNumber(tx, line, body));
      }),
  }),
  route({
    method: 'PUT',
    path: `${linePath}/call_blocking/{blocked_id}`,
    summary: 'Change a blocked number',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: BlockedNumberChanges,
    response: itemOf(blockedNumbers),
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) => {
        const line = await lockFor(tx, actor, params, 'call_blocking');
        await updateBlockedNumber(tx, line, params.blocked_id, body);
        return get(tx, blockedNumbers, params.blocked_id);
      }),
  }),
  route({
    method: 'POST',
    path: `${linePath}/call_blocking/delete`,
    summary: 'Remove blocked numbers, all of them or none',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: BlockedNumberIds,
    handle: ({ params, body, actor, transact }) =>
      transact(async (tx) =>
        unblockNumbers(tx, await lockFor(tx, actor, params, 'call_blocking'), body.phone_number_ids),
      ),
  }),
];
