// These run as the person asking, to whom a line that they may not see is just an outside number.
import { sql } from 'kysely';
import { lineLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { object } from '../../core/schema';
import { storedNumber } from '../destinations';
import { phoneLines } from '../resource';
import { outsideCaller } from './callerIds';
import { extensionAddress, type Directory, type Listing } from './directory';
import { findExtensions, findListings, withLookUps } from './lookUp';
import { planCall, planIncoming } from './planCall';
import type { CallPlan, Plan } from './schemas';

export const CallerQuery = object({
  from: Type.Optional(
    Type.String({ maxLength: lineLimits.destination, description: 'Leave it out for an anonymous caller' }),
  ),
});

export async function previewLine(tx: Tx, lineId: string, spelling?: string): Promise<CallPlan> {
  const { number } = await get(tx, phoneLines, lineId);
  if (!number) throw conflict('This line has no primary number, so nobody can call it.');
  const from = spelling ? storedNumber(spelling, 'from') : '';
  return preview(tx, (directory) => planCall({ origin: 'carrier', from, to: `+${number}` }, directory));
}

export function previewExtension(
  tx: Tx,
  { customer_id, extension }: { customer_id: string; extension: string },
  spelling?: string,
): Promise<CallPlan> {
  const caller = outsideCaller(spelling ? storedNumber(spelling, 'from') : '');
  return preview(tx, (directory) =>
    planIncoming(
      { caller, directory },
      directory(extensionAddress(customer_id, extension), null) ?? { line: null },
    ),
  );
}

async function preview(tx: Tx, plan: (directory: Directory) => Plan): Promise<CallPlan> {
  const lines = new Map<string, CallPlan['lines'][number]>();
  const extensions = new Map<string, CallPlan['extensions'][number]>();

  const show = (address: string, { line: listed, group, bridge }: Listing): void => {
    const shared = group ?? bridge;
    if (shared) extensions.set(shared.id, { id: shared.id, extension: shared.extension, name: shared.name });
    for (const line of [listed, group?.fallback_line, ...(group?.members ?? [])]) {
      if (!line) continue;
      const number = line.number ?? line.extension?.extension ?? address;
      lines.set(line.id, { id: line.id, number, ...line.extension });
      // A SIP username is half of a credential.
      line.accounts = line.accounts.length > 0 ? [number] : [];
    }
  };

  const planned = await withLookUps(plan, async (addresses) => {
    const listings = new Map([
      ...(await findListings(tx, addresses)),
      ...(await findExtensions(tx, addresses)),
    ]);
    for (const [address, listing] of listings) show(address, listing);
    return listings;
  });
  return {
    ...planned,
    lines: await withOwnNames(tx, [...lines.values()]),
    extensions: [...extensions.values()],
  };
}

/** A call shows an extension's name, but the screens know a line by its own if it has one. */
async function withOwnNames(tx: Tx, lines: CallPlan['lines']): Promise<CallPlan['lines']> {
  const named = await tx
    .selectFrom('phone_lines')
    .select(['id', 'name'])
    .where(sql<boolean>`id = any (${lines.map(({ id }) => id)}::uuid[])`)
    .execute();
  return lines.map((line) => ({ ...line, name: named.find(({ id }) => id === line.id)?.name ?? line.name }));
}
