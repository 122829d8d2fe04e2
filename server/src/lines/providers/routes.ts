import { confirmedSettings, providerStates } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { id, object, oneOf } from '../../core/schema';
import { checkProvided, type Providers } from './Providers';
import { confirmSetting, countUnconfirmed, listUnconfirmed, mostConfirmed, Unconfirmed } from './unconfirmed';

const State = oneOf(providerStates);

export const providerRoutes = (providers: Providers): Route[] => [
  route({
    method: 'GET',
    path: '/v2/providers',
    summary: "Read which of the outside services that lines' settings need are set up",
    access: 'member',
    permission: 'service.view',
    response: object({ e911_update: State, sms: State, transcription: State, email_to_fax: State }),
    handle: ({ actor }) => providers.of(actor.partnerId),
  }),
  route({
    method: 'GET',
    path: '/v2/phone_lines/unconfirmed',
    summary:
      'List the settings that were on before they could act, with the lines on which they wait for staff',
    access: 'staff',
    permission: 'service.view',
    response: object({ data: Type.Array(Unconfirmed) }),
    handle: async ({ transact }) => ({ data: await transact(listUnconfirmed) }),
  }),
  route({
    method: 'POST',
    path: '/v2/phone_lines/confirm',
    summary: `Let a setting that waits act: on one line, or else on up to ${mostConfirmed}`,
    access: 'staff',
    permission: 'lines.edit',
    body: object({ setting: oneOf(confirmedSettings), line_id: Type.Optional(id()) }),
    response: object({
      confirmed: Type.Integer(),
      remaining: Type.Integer({ description: 'The lines on which it still waits' }),
    }),
    async handle({ body: { setting, line_id }, actor, transact }) {
      const states = await providers.of(actor.partnerId);
      return transact(async (tx) => {
        if (setting !== 'media_bypass') checkProvided(states, setting);
        const confirmed = await confirmSetting(tx, setting, line_id);
        return { confirmed, remaining: await countUnconfirmed(tx, setting) };
      });
    },
  }),
];
