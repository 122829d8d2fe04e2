import { snapshotFormat, type Delta, type RoutingDocument } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Database, Transact, Tx } from '../../core/database/Database';
import { route, type Route } from '../../core/http/route';
import { poll } from '../../core/poll';
import { id, object, partial } from '../../core/schema';
import type { Trunks } from '../../numbers/carrier/Trunks';
import { Since } from '../schemas';
import { bookkeeper } from '../Switches';
import { customerDocuments, spareDocuments, type Secrets } from './documents';
import { changesAfter, noteSent, positionOf, spell, type Change, type Changes } from './versions';

const Document = Type.Unsafe<RoutingDocument | null>({
  description: 'As shared-routing defines it. Null if it is gone',
});

const DeltaSchema = object({
  format: Type.Integer(),
  version: Type.String({ description: 'Send it as `since` once this has been stored' }),
  starts_over: Type.Boolean({
    description: 'Everything is sent, beginning with this. Drop what has not come by the end',
  }),
  is_complete: Type.Boolean({ description: 'False if more is waiting' }),
  realm: Type.String(),
  documents: Type.Array(object({ id: id(), content: Document }), {
    description:
      "Each replaces the one with its id, and null removes that. A reseller's removal takes all of its own",
  }),
});

interface Needs extends Omit<Secrets, 'token'> {
  database: Database;
  trunks: Trunks;
}

export function snapshotRoute(needs: Needs): Route {
  const { database, hasher } = needs;
  return route({
    method: 'GET',
    path: '/switch/v1/snapshot',
    summary:
      'Wait until the documents that calls are planned from differ from `since`, and get those that do',
    access: 'switch',
    query: partial({
      ...Since.properties,
      has_trunk: Type.Boolean({ description: 'Whether it has a trunk for resellers without their own' }),
    }),
    response: DeltaSchema,
    async handle({ actor: { switchName, token }, query: { since, wait = 0, has_trunk }, signal }) {
      const books = database.asSwitch(switchName, bookkeeper);
      const start = await books(async (tx) => {
        if (has_trunk !== undefined) await noteTrunk(tx, switchName, has_trunk);
        return positionOf(tx, switchName, hasher.edition + token, since);
      });
      let found: Changes = { changes: [], version: start.version, isComplete: false };
      await poll(
        async () => {
          found = await books(async (tx) => {
            await sql`select publish_documents()`.execute(tx);
            return changesAfter(tx, found.version);
          });
          return found.changes.length > 0 || start.startsOver ? true : undefined;
        },
        { forMs: wait * 1000, everyMs: 200, signal },
      );
      // They are read after their versions, so a change between the two is sent again, and never missed.
      const documents = await documentsOf({ ...needs, token }, books, found.changes);
      await books((tx) => noteSent(tx, switchName, found.version));
      return {
        format: snapshotFormat,
        version: spell({ ...start, version: found.version }),
        starts_over: start.startsOver,
        is_complete: found.isComplete,
        realm: hasher.realm,
        documents,
      };
    },
  });
}

async function noteTrunk(tx: Tx, name: string, has_trunk: boolean): Promise<void> {
  await tx
    .updateTable('switches')
    .set({ has_trunk })
    .where('name', '=', name)
    .where('has_trunk', 'is distinct from', has_trunk)
    .execute();
}

async function documentsOf(
  needs: Needs & Secrets,
  books: Transact,
  changes: Change[],
): Promise<Delta['documents']> {
  const served = changes.filter(({ is_served }) => is_served);
  const contents = new Map<string, RoutingDocument>();
  for (const partner_id of new Set(served.map(({ reseller_id }) => reseller_id))) {
    const idsOf = (kind: Change['kind']): string[] =>
      served
        .filter((change) => change.reseller_id === partner_id && change.kind === kind)
        .map((change) => change.id);
    const reader = needs.database.reader({ partnerId: partner_id });
    const read = [
      ...(await customerDocuments(reader, idsOf('customer'), needs)),
      ...(await spareDocuments(reader, idsOf('spare'))),
    ];
    for (const [key, document] of read) contents.set(key, document);
    if (idsOf('reseller').length === 0) continue;
    const trunk = await books((tx) => needs.trunks.of(tx, partner_id));
    contents.set(partner_id, { kind: 'reseller', partner_id, trunk: trunk?.trunk ?? null });
  }
  return changes.map((change) => ({ id: change.id, content: contents.get(change.id) ?? null }));
}
