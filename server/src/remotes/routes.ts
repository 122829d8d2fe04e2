import { sql } from 'kysely';
import { Type, type Static, type TObject } from 'typebox';
import { route, type Route } from '../core/http/route';
import { object, partial } from '../core/schema';
import { ofRemote, refuseTeams } from './ofRemote';
import { createToken, revokeTokens } from './Operators';
import { listReleases } from './overview';
import { prune } from './prune';
import { publish } from './publish';
import { RemoteName, Version } from './release';
import { changeRollout } from './remotes';
import { promoted, rolledBack, shared, type Rollout } from './rollout';
import { LogEntries, Percent, Published, ReleaseStates, Upload } from './schemas';

/** A command that changes which releases users get. It answers with how the remote then stands. */
function rolloutRoute<Body extends TObject>(
  action: 'rollback' | 'canary' | 'promote' | 'disable' | 'enable',
  summary: string,
  body: Body,
  change: (rollout: Rollout, body: Static<Body>) => Rollout,
): Route {
  return route({
    method: 'POST',
    path: `/operator/v1/remotes/{remote}/${action}`,
    summary,
    ...ofRemote,
    body,
    response: ReleaseStates,
    handle: ({ params: { remote }, body: given, transact }) =>
      transact(async (tx) => {
        await changeRollout(tx, remote, action, (rollout) => change(rollout, given));
        return { data: await listReleases(tx, remote) };
      }),
  });
}

export function publishRoute(publicUrl: string): Route {
  return route({
    method: 'POST',
    path: '/operator/v1/remotes/{remote}/releases',
    summary: 'Check a release against the shell, the API and the other live remotes, and make it live',
    ...ofRemote,
    body: Upload,
    bodyLimit: 32 * 2 ** 20,
    response: Published,
    handle: async ({ params: { remote }, body, transact, offload }) => {
      const previewPath = await publish(transact, offload(), remote, body);
      const data = await transact((tx) => listReleases(tx, remote));
      return { data, preview_url: previewPath && publicUrl + previewPath };
    },
  });
}

export const rolloutRoutes = [
  route({
    method: 'GET',
    path: '/operator/v1/remotes',
    summary: "List the kept releases. A remote's token sees only its own",
    access: 'operator',
    response: ReleaseStates,
    handle: async ({ actor, transact }) => ({ data: await transact((tx) => listReleases(tx, actor.remote)) }),
  }),
  route({
    method: 'GET',
    path: '/operator/v1/remote_log',
    summary: 'The latest 200 changes to releases and tokens, newest first',
    access: 'operator',
    query: partial({ remote: RemoteName }),
    response: LogEntries,
    handle: async ({ actor, query, transact }) => {
      const only = [actor.remote, query.remote].filter((name) => typeof name === 'string');
      const data = await transact((tx) =>
        tx
          .selectFrom('remote_log')
          .select(['name', 'action', 'detail', 'operator', sql<string>`created_at`.as('created_at')])
          .where((eb) => eb.and(only.map((name) => eb('name', '=', name))))
          .orderBy('id', 'desc')
          .limit(200)
          .execute(),
      );
      return { data };
    },
  }),
  rolloutRoute(
    'rollback',
    'Go back to the previous release, or to a named one',
    partial({ to: Version }),
    (rollout, { to }) => rolledBack(rollout, to),
  ),
  rolloutRoute(
    'canary',
    'Give the latest release to a share of users, and the one before it to the rest',
    object({ percent: Percent }),
    (rollout, { percent }) => shared(rollout, percent),
  ),
  rolloutRoute('promote', 'Give the canary to all users', object({}), promoted),
  rolloutRoute('disable', 'Take a remote out of the registry', object({}), (rollout) => ({
    ...rollout,
    disabled: true,
  })),
  rolloutRoute('enable', 'Put a disabled remote back', object({}), (rollout) => ({
    ...rollout,
    disabled: false,
  })),
  route({
    method: 'POST',
    path: '/operator/v1/remotes/{remote}/prune',
    summary: 'Remove the releases that the registry has not named for some days',
    ...ofRemote,
    body: object({ days: Type.Integer({ minimum: 0, maximum: 3650 }) }),
    response: object({ pruned: Type.Array(Type.String()) }),
    handle: async ({ params, body, transact }) => ({
      pruned: await transact((tx) => prune(tx, params.remote, body.days)),
    }),
  }),
  route({
    method: 'POST',
    path: '/operator/v1/remotes/{remote}/tokens',
    summary: 'Make a token that can release this remote only',
    ...ofRemote,
    status: 201,
    response: object({ token: Type.String() }),
    handle: async ({ params, actor, transact }) => {
      refuseTeams(actor, 'make or revoke tokens');
      return { token: await transact((tx) => createToken(tx, params.remote)) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/operator/v1/remotes/{remote}/tokens',
    summary: "Revoke all of a remote's tokens",
    ...ofRemote,
    response: object({ revoked: Type.Integer() }),
    handle: async ({ params, actor, transact }) => {
      refuseTeams(actor, 'make or revoke tokens');
      return { revoked: await transact((tx) => revokeTokens(tx, params.remote)) };
    },
  }),
];
