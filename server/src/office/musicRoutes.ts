import { maxGreetingBytes, officeLimits } from '@patchbay/shared-api/rules';
import type { Static } from 'typebox';
import type { Db } from '../core/database/Database';
import { readFile } from '../core/files/files';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { notFound } from '../core/http/Problem';
import { route } from '../core/http/route';
import { get } from '../core/list/read';
import { nullable, object, timestamp } from '../core/schema';
import { lockCustomer } from '../customers/customers';
import { customers } from '../customers/resource';
import { playable } from '../messages/formats/playable';
import { saveSound } from './sounds';

const path = '/v2/customers/{customer_id}/hold_music';

const Music = object({
  uploaded_at: nullable({ ...timestamp(), description: "Null where callers hear the switch's own tune" }),
});

async function findMusic(
  db: Db,
  customerId: string,
): Promise<{ file_id: string; updated_at: Date } | undefined> {
  await get(db, customers, customerId);
  return db
    .selectFrom('hold_music')
    .select(['file_id', 'updated_at'])
    .where('customer_id', '=', customerId)
    .executeTakeFirst();
}

async function describeMusic(db: Db, customerId: string): Promise<Static<typeof Music>> {
  return { uploaded_at: (await findMusic(db, customerId))?.updated_at.toISOString() ?? null };
}

export const musicRoutes = [
  route({
    method: 'GET',
    path,
    summary: 'Read whether a customer has music on hold of its own',
    access: 'office',
    permission: 'office.view',
    response: Music,
    handle: ({ params, reader }) => describeMusic(reader, params.customer_id),
  }),
  route({
    method: 'PUT',
    path,
    summary: "Upload what a customer's callers hear on hold, in a queue and while parked",
    access: 'office',
    permission: 'office.greetings',
    body: bytes('A recording such as MP3, M4A or WAV, of at most 10 minutes and 50 MB'),
    bodyLimit: maxGreetingBytes,
    response: Music,
    async handle({ params: { customer_id }, body, reader, transact, offload }) {
      await get(reader, customers, customer_id);
      const wav = await playable(offload(), body);
      return transact(async (tx) => {
        await lockCustomer(tx, customer_id);
        const file_id = await saveSound(tx, customer_id, wav, officeLimits.musicSeconds);
        await tx
          .insertInto('hold_music')
          .values({ customer_id, file_id })
          .onConflict((known) => known.column('customer_id').doUpdateSet({ file_id }))
          .execute();
        return describeMusic(tx, customer_id);
      });
    },
  }),
  route({
    method: 'DELETE',
    path,
    summary: "Remove a customer's music on hold",
    access: 'office',
    permission: 'office.greetings',
    handle: ({ params: { customer_id }, transact }) =>
      transact(async (tx) => {
        await lockCustomer(tx, customer_id);
        await tx.deleteFrom('hold_music').where('customer_id', '=', customer_id).execute();
      }),
  }),
  route({
    method: 'GET',
    path: `${path}/audio`,
    summary: "Get a customer's music on hold",
    access: 'office',
    permission: 'office.view',
    response: bytes('A WAV file'),
    handle: ({ params, transact }) =>
      transact(async (tx) => {
        const music = await findMusic(tx, params.customer_id);
        if (!music) throw notFound('file');
        const { contentType, content } = await readFile(tx, music.file_id);
        return new Download('music.wav', contentType, content);
      }),
  }),
];
