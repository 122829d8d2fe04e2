import { randomUUID } from 'node:crypto';
import { proveHostOf, publishHost } from '../../../identity/testing/hosts';
import { buildOf, shellOffer, uploadOf } from '../../../remotes/testing/sampleBuilds';
import type { TestServer } from '../../testServer';
import { allStaff, signedIn, type Attempt, type Attempts } from '../Attempt';

export const operatorToken = 'the-operator-of-the-access-walk';

let releases = 0;

/** Leaves mf-sample with a canary, which every command can act on. */
export async function releaseSample(server: TestServer) {
  const offer = JSON.stringify({ ...shellOffer, operations: [] });
  await server.database.owner
    .insertInto('remote_host')
    .values({ offer })
    .onConflict((known) => known.doNothing())
    .execute();
  const operator = server.client(operatorToken);
  for (const percent of [100, 50])
    await operator.post('/operator/v1/remotes/mf-sample/releases', { ...nextRelease(), percent });
  return `1.0.${releases}`;
}

const nextRelease = () => uploadOf(buildOf('mf-sample', { version: `1.0.${++releases}` }));

export const remoteAttempts: Attempts = {
  'GET /v2/remote_preview': {
    allowed: allStaff,
    ignoresHoldings: true,
    async signedQuery(_, server) {
      await releaseSample(server);
      const { preview_url } = await server
        .client(operatorToken)
        .post('/operator/v1/remotes/mf-sample/releases', { ...nextRelease(), preview: true });
      return new URL(preview_url).search.slice(1);
    },
  },
  'POST /v2/remote_uses': {
    allowed: signedIn,
    body: async (_, server) => ({ name: 'mf-sample', version: await releaseSample(server) }),
  },
  'POST /v2/remote_failures': {
    allowed: signedIn,
    body: async (_, server) => ({
      name: 'mf-sample',
      version: await releaseSample(server),
      kind: 'load',
      message: '',
    }),
  },
};

/** The body of each operation that is for operators. */
export const operatorAttempts: Record<string, Record<string, unknown> | Attempt['body']> = {
  'GET /operator/v1/remotes': undefined,
  'GET /operator/v1/remote_log': undefined,
  'GET /operator/v1/partners': undefined,
  'POST /operator/v1/partners': { name: 'Walk Voice', email: 'first@walk.example' },
  'GET /operator/v1/unproven_numbers': undefined,
  'POST /operator/v1/unproven_numbers/vouch': { partner_id: randomUUID(), numbers: [] },
  'GET /operator/v1/hosts': undefined,
  'POST /operator/v1/hosts/approve': async ({ partner }, server) => {
    await publishHost(server, partner.staff, 'claimed.walk.example');
    return { host: 'claimed.walk.example', partner_id: partner.partnerId };
  },
  'POST /operator/v1/hosts/withdraw': async ({ partner }, server) => {
    await proveHostOf(server, partner.staff, 'proven.walk.example');
    return { host: 'proven.walk.example' };
  },
  'GET /operator/v1/switches': undefined,
  'PUT /operator/v1/switches/{switch_name}': { sip_server: 'east.walk.example' },
  'DELETE /operator/v1/switches/{switch_name}': async (_, { database }) => {
    await database.owner
      .insertInto('switches')
      .values({ name: 'east' })
      .onConflict((known) => known.doNothing())
      .execute();
    return undefined;
  },
  'PUT /operator/v1/partners/{partner_id}/home': { trunk: null },
  'GET /operator/v1/backup': undefined,
  'GET /metrics': undefined,
  'POST /operator/v1/remotes/{remote}/releases': nextRelease(),
  'POST /operator/v1/remotes/{remote}/rollback': {},
  'POST /operator/v1/remotes/{remote}/canary': { percent: 5 },
  'POST /operator/v1/remotes/{remote}/promote': {},
  'POST /operator/v1/remotes/{remote}/disable': {},
  'POST /operator/v1/remotes/{remote}/enable': {},
  'POST /operator/v1/remotes/{remote}/prune': { days: 7 },
  'GET /operator/v1/remotes/{remote}/errors': undefined,
  'GET /operator/v1/remotes/{remote}/source_maps': undefined,
  'PUT /operator/v1/remotes/{remote}/backend': { url: null },
  'POST /operator/v1/remotes/{remote}/tokens': undefined,
  'DELETE /operator/v1/remotes/{remote}/tokens': undefined,
};
