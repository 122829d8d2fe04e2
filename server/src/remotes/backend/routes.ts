import { Type } from 'typebox';
import { invalid } from '../../core/http/Problem';
import { route } from '../../core/http/route';
import { nullable, object } from '../../core/schema';
import { ofRemote, refuseTeams } from '../ofRemote';
import { logChange } from '../remotes';

export const backendRoute = route({
  method: 'PUT',
  path: '/operator/v1/remotes/{remote}/backend',
  summary: 'Name the address to which /remote-api/{remote}/ is passed on, or with null stop that',
  ...ofRemote,
  body: object({ url: nullable(Type.String({ maxLength: 500 })) }),
  async handle({ params: { remote: name }, body, actor, transact }) {
    // The server would call whatever a team named, also inside its own network.
    refuseTeams(actor, 'name a back end');
    const url = body.url === null ? null : baseUrl(body.url);
    await transact(async (tx) => {
      await tx.deleteFrom('remote_backends').where('name', '=', name).execute();
      if (url) await tx.insertInto('remote_backends').values({ name, url }).execute();
      await logChange(tx, name, 'backend', url ?? 'none');
    });
  },
});

function baseUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw invalid({ url: 'Must be an http:// or https:// address, with no password and no query.' });
  return url.href.replace(/\/?$/, '/');
}
