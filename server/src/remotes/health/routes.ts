import { sql } from 'kysely';
import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { object, partial } from '../../core/schema';
import { ofRemote } from '../ofRemote';
import { Version } from '../release';
import { rolloutOf } from '../remotes';
import { SourceMaps } from '../schemas';
import type { Reports } from './Reports';
import { Failure, FailureGroup, Use } from './schemas';

const fromBrowser = { method: 'POST', access: 'member', peopleOnly: true, whileViewing: true } as const;

export function healthRoutes(reports: Reports): Route[] {
  return [
    route({
      ...fromBrowser,
      path: '/v2/remote_uses',
      summary: 'Report that your browser has loaded a release',
      permission: 'own_account',
      body: Use,
      handle: ({ actor, body }) => reports.used(actor, body),
    }),
    route({
      ...fromBrowser,
      path: '/v2/remote_failures',
      summary: 'Report that a release failed in your browser',
      permission: 'own_account',
      body: Failure,
      handle: ({ actor, body }) => reports.failed(actor, body),
    }),
    route({
      method: 'GET',
      path: '/operator/v1/remotes/{remote}/errors',
      summary: "The 100 latest of a remote's distinct failures",
      ...ofRemote,
      query: partial({ version: Version }),
      response: object({ data: Type.Array(FailureGroup) }),
      handle: ({ params, query: { version = null }, transact }) =>
        transact(async (tx) => {
          const { rows } = await sql<FailureGroup>`
            select version, kind, count(*)::int as users, count(*) filter (where is_excused)::int as users_in_outage,
                   max(reported_at) as last_at, array_remove(array_agg(distinct route), null) as routes,
                   (array_agg(message order by reported_at desc))[1] as message,
                   (array_agg(frames order by reported_at desc))[1] as frames
              from remote_failures where name = ${params.remote} and version = coalesce(${version}, version)
             group by version, kind, fingerprint order by last_at desc limit 100`.execute(tx);
          return { data: rows };
        }),
    }),
    route({
      method: 'GET',
      path: '/operator/v1/remotes/{remote}/source_maps',
      summary: "The source maps of a release's scripts. Without a version, of the live one",
      ...ofRemote,
      query: partial({ version: Version }),
      response: object({ maps: SourceMaps }),
      handle: ({ params: { remote: name }, query, transact }) =>
        transact(async (tx) => {
          const version = query.version ?? (await rolloutOf(tx, name)).history[0] ?? '';
          const maps = await tx
            .selectFrom('remote_source_maps')
            .select(['file', 'gzipped'])
            .where((eb) => eb.and({ name, version }))
            .execute();
          return {
            maps: Object.fromEntries(
              maps.map(({ file, gzipped }) => [file, Buffer.from(gzipped).toString('base64')]),
            ),
          };
        }),
    }),
  ];
}
