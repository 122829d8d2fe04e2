import { route, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { forOffice, itemRoute, listRoute } from '../core/list/routes';
import type { Pins } from '../core/Pins';
import { id, partial } from '../core/schema';
import { customers } from '../customers/resource';
import { lineImpactRoutes } from './impact';
import { createLines, lineStats } from './lines';
import { linePath } from './lock';
import { checkProvided, type Providers } from './providers/Providers';
import { phoneLines, voicemailBoxes } from './resource';
import { LineChanges, LineStats, LineStatus, NewLine, VoicemailChanges } from './schemas';
import { lineStatus } from './status';
import { updateLine } from './updateLine';
import { updateVoicemail, voicemailBoxOf } from './voicemail';

export const lineRoutes = ({ pins, providers }: { pins: Pins; providers: Providers }): Route[] => [
  listRoute(phoneLines, {
    path: '/v2/phone_lines',
    summary: 'List phone lines',
    access: 'member',
    permission: 'service.view',
    accepts: forOffice,
  }),
  route({
    method: 'GET',
    path: '/v2/phone_lines/stats',
    summary: 'Count phone lines by mode and state',
    access: 'staff',
    permission: 'service.view',
    query: partial({ customer_id: id() }),
    response: LineStats,
    handle: ({ query, reader }) => lineStats(reader, query.customer_id),
  }),
  ...lineImpactRoutes,
  itemRoute(phoneLines, {
    path: '/v2/phone_lines/{line_id}',
    summary: 'Read a phone line',
    access: 'member',
    permission: 'service.view',
  }),
  childListRoute(phoneLines, {
    path: '/v2/customers/{customer_id}/phone_lines',
    summary: "List a customer's phone lines",
    access: 'member',
    permission: 'service.view',
    parent: customers,
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/phone_lines',
    summary: 'Create a phone line. Its number and devices may come from inventory',
    access: 'staff',
    permission: 'lines.edit',
    body: NewLine,
    status: 201,
    response: itemOf(phoneLines),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => {
        const [id = ''] = await createLines(tx, pins, [{ ...body, customer_id: params.customer_id }]);
        return get(tx, phoneLines, id);
      }),
  }),
  route({
    method: 'PUT',
    path: linePath,
    summary:
      'Change a phone line. An end user may change only Do not disturb, recording and the blocking of anonymous calls',
    access: 'member',
    permission: 'lines.edit',
    undoable: true,
    body: LineChanges,
    response: itemOf(phoneLines),
    async handle({ params, body, actor, transact }) {
      const states = body.outgoing_fax_email2fax && (await providers.of(actor.partnerId));
      return transact(async (tx) => {
        const before = await updateLine(tx, actor, params, body);
        if (states && !before.outgoing_fax_email2fax)
          checkProvided(states, 'email_to_fax', 'outgoing_fax_email2fax');
        return get(tx, phoneLines, params.line_id);
      });
    },
  }),
  route({
    method: 'GET',
    path: '/v2/phone_lines/{line_id}/status',
    summary: 'Read whether a line is registered, and from where',
    access: 'member',
    permission: 'service.view',
    response: LineStatus,
    handle: ({ params, transact }) => transact((tx) => lineStatus(tx, params.line_id)),
  }),
  route({
    method: 'PUT',
    path: '/v2/phone_lines/{line_id}/voicemail',
    summary: "Change a line's voicemail settings",
    access: 'member',
    permission: 'lines.edit',
    undoable: { except: ['pin'] },
    body: VoicemailChanges,
    response: itemOf(voicemailBoxes),
    current: (tx, params) => voicemailBoxOf(tx, params.line_id),
    async handle({ params, body, actor, transact }) {
      const states = await providers.of(actor.partnerId);
      return transact(async (tx) =>
        get(tx, voicemailBoxes, await updateVoicemail(tx, { pins, states }, actor, params.line_id, body)),
      );
    },
  }),
];
