// What phones call. The secret in the address is all that admits them: a MAC is printed on the box.
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Database, Tx } from '../core/database/Database';
import { notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import { digest } from '../core/secrets';
import { devices } from '../devices/resource';
import { brands } from './brands';
import { noteEncryption, withAgreedEncryption } from './encryption';
import { readSetup, type Provisioner } from './readSetup';
import { noteFetched } from './resync';
import type { ConfigFile } from './Setup';

interface Request {
  key: string;
  file: string;
  ip_address: string;
  user_agent: string | undefined;
}

const requestsKept = 200;
/** Someone who looks at a phone's file has told the phone nothing. */
const onlookers = /^(Mozilla\/5|curl|Wget)/;

export function serveFiles(app: FastifyInstance, database: Database, provisioner: Provisioner): void {
  // Any path, so that the log shows all that a phone asks for.
  app.get<{ Params: { key: string; '*': string } }>(
    '/provision/:key/*',
    async ({ params, ip, headers }, reply) => {
      // A phone may put a slash of its own after the address's.
      const file = params['*'].replace(/^\/+/, '');
      const request = { key: params.key, file, ip_address: ip, user_agent: headers['user-agent'] };
      const found = await database.as(null)((tx) => answer(tx, provisioner, request));
      if (!found) throw notFound('file');
      return reply
        .type(`${found.contentType}; charset=utf-8`)
        .header('cache-control', 'no-store')
        .send(found.content);
    },
  );
}

async function answer(tx: Tx, provisioner: Provisioner, request: Request): Promise<ConfigFile | undefined> {
  const owner = async (): Promise<{ partner_id: string; device_id: string } | undefined> =>
    (
      await sql<{
        partner_id: string;
        device_id: string;
      }>`select * from device_for_key(${digest(request.key)})`.execute(tx)
    ).rows[0];
  const found = await owner();
  if (!found) return undefined;

  return asPartner(tx, found.partner_id, async () => {
    await tx.selectFrom('devices').select('id').where('id', '=', found.device_id).forUpdate().execute();
    // It may have changed hands while this waited for the lock.
    if (!(await owner())) return undefined;
    const device = await get(tx, devices, found.device_id);
    const brand = device.auto_provision ? brands[device.brand_name] : undefined;
    const setup = withAgreedEncryption(await readSetup(tx, provisioner, device, request.key), brand);
    const file = brand?.file(request.file.toLowerCase(), setup);
    if (file && !onlookers.test(request.user_agent ?? '')) {
      await noteEncryption(tx, setup, file);
      await noteFetched(tx, device.id, setup, file);
    }
    await logRequest(tx, device.id, request, file !== undefined);
    return file;
  });
}

async function logRequest(
  tx: Tx,
  device_id: string,
  { file, ip_address, user_agent }: Request,
  served: boolean,
): Promise<void> {
  const storable = (text: string): string => text.replace(/\p{C}/gu, '').slice(0, 500);
  await tx
    .insertInto('provisioning_log')
    .values({
      device_id,
      file: storable(file),
      served,
      ip_address,
      user_agent: user_agent && storable(user_agent),
    })
    .execute();
  const old = tx
    .selectFrom('provisioning_log')
    .select('id')
    .where('device_id', '=', device_id)
    .orderBy('created_at', 'desc')
    .offset(requestsKept);
  await tx.deleteFrom('provisioning_log').where('id', 'in', old).execute();
}
