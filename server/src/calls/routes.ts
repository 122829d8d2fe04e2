import { Type } from 'typebox';
import type { Records } from '../audit/Records';
import { openFile } from '../core/files/longFiles';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { notFound } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import { languages } from '../core/language/languages';
import { get } from '../core/list/read';
import { itemRoute, listRoute } from '../core/list/routes';
import { object, oneOf, partial } from '../core/schema';
import { changesBefore } from './changes';
import { legsRoute } from './legs/route';
import { qualityRoutes } from './quality/routes';
import { calls } from './resource';
import { LineChange } from './schemas';

export const callLogRoutes = (records: Records): Route[] => [
  listRoute(calls, {
    path: '/v2/cdr',
    summary: "List the calls of all the partner's customers",
    access: 'staff',
    permission: 'service.view',
    accepts: { group: Type.Optional(oneOf(['r'], { description: "The reseller's records, as without it" })) },
  }),
  itemRoute(calls, {
    path: '/v2/cdr/{call_id}',
    summary: 'Read a call record',
    access: 'staff',
    permission: 'service.view',
  }),
  listRoute(calls, {
    path: '/v2/call_logs',
    summary: "List calls. An end user gets their own customer's",
    access: 'member',
    permission: 'service.view',
  }),
  itemRoute(calls, {
    path: '/v2/call_logs/{call_id}',
    summary: 'Read a call',
    access: 'member',
    permission: 'service.view',
  }),
  legsRoute,
  ...qualityRoutes,
  route({
    method: 'GET',
    path: '/v2/call_logs/{call_id}/recording',
    summary: "Get a call's recording",
    access: 'member',
    permission: 'messages.view',
    response: bytes('A WAV file'),
    handle: ({ params, transact }) =>
      transact(async (tx) => {
        const { recording_id, start_time } = await get(tx, calls, params.call_id);
        if (!recording_id) throw notFound('recording');
        const { contentType, content } = await openFile(tx, transact, recording_id);
        return new Download(`call-${start_time.slice(0, 19).replaceAll(':', '')}Z.wav`, contentType, content);
      }),
  }),
  route({
    method: 'GET',
    path: '/v2/call_logs/{call_id}/changes',
    summary: "List what was changed on a call's line in the week before the call",
    access: 'member',
    permission: 'service.view',
    query: partial({ language: oneOf(languages, { description: '`en` unless given' }) }),
    response: object({ data: Type.Array(LineChange) }),
    handle: async ({ params, query: { language = 'en' }, actor, transact }) => ({
      data: await transact((tx) => changesBefore(tx, records, { actor, language }, params.call_id)),
    }),
  }),
];
