import { sql } from 'kysely';
import { samplePortal } from '../portal/testing/samplePortal';
import { buildOf } from './testing/sampleBuilds';

const portal = await samplePortal();
const { staff } = await portal.addPartner();

async function preview(built = {}) {
  const { body } = await portal.publish(buildOf('mf-reports', built), { preview: true });
  const open = () => staff.send('GET', `/v2/remote_preview${new URL(body.preview_url).search}`);
  return { releases: body.data, open };
}

test('a first release can be previewed by its link, and is in no registry', async () => {
  const { releases, open } = await preview({ url: 'https://elsewhere.example/' });
  expect(releases).toMatchObject([{ state: 'preview', share: 0 }]);
  expect(await portal.registry()).toEqual([]);
  expect((await open()).body.release).toEqual(buildOf('mf-reports').release);
  expect((await portal.get('/remotes/mf-reports/1.0.0-abc/entry.js')).statusCode).toBe(200);
  expect((await staff.send('GET', '/v2/remote_preview?key=guess')).status).toBe(404);
});

test('it leaves the live release alone, and is pruned only once its link has ended', async () => {
  await portal.publish(buildOf('mf-reports'));
  const { open } = await preview({ version: '2.0.0' });
  const prune = async () => (await portal.command('mf-reports', 'prune', { days: 0 })).body.pruned;
  expect([await portal.versions(), await prune()]).toEqual([['1.0.0-abc'], []]);
  await sql`update remote_previews set expires_at = now() - interval '1 second'`.execute(
    portal.database.owner,
  );
  expect([(await open()).status, await prune()]).toEqual([404, ['2.0.0']]);
});

test("revoking a remote's tokens ends its previews", async () => {
  const { open } = await preview();
  await portal.operator.delete('/operator/v1/remotes/mf-reports/tokens');
  expect((await open()).status).toBe(404);
});

test.each([
  [{ contract: '^9.0.0' }, {}, /needs the contract/],
  [{}, { percent: 10 }, /no canary/],
])('one of %j with %j is refused', async (built, more, reason) => {
  const { body } = await portal.publish(buildOf('mf-reports', built), { preview: true, ...more });
  expect(body.detail).toMatch(reason);
});
