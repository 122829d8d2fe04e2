// These run as the person asking, to whom a line that they may not see is just an outside number.
import { lineLimits } from '@patchbay/shared-api/rules';
import { outsideCaller, planCall, planIncoming, type Plan, type World } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { object } from '../../core/schema';
import { storedNumber } from '../../destinations/dialable';
import { phoneLines } from '../resource';
import { LookUps } from './LookUps';
import type { CallPlan } from './schemas';

export const CallerQuery = object({
  from: Type.Optional(
    Type.String({ maxLength: lineLimits.destination, description: 'Leave it out for an anonymous caller' }),
  ),
});

export async function previewLine(tx: Tx, lineId: string, spelling?: string): Promise<CallPlan> {
  const { number } = await get(tx, phoneLines, lineId);
  if (!number) throw conflict('This line has no primary number, so nobody can call it.');
  const from = spelling ? storedNumber(spelling, 'from') : '';
  return preview(tx, (world, trunk_of) =>
    planCall({ origin: 'carrier', from, to: `+${number}`, trunk_of }, world),
  );
}

export function previewExtension(
  tx: Tx,
  { customer_id, extension }: { customer_id: string; extension: string },
  spelling?: string,
): Promise<CallPlan> {
  const caller = outsideCaller(spelling ? storedNumber(spelling, 'from') : '');
  return preview(tx, (world, partner_id) =>
    planIncoming(
      { ...world, caller, source: { number: null, partner_id } },
      world.directory.extension(customer_id, extension) ?? null,
    ),
  );
}

export async function preview(
  tx: Tx,
  plan: (world: World, partnerId: string) => Plan,
  at?: string,
): Promise<CallPlan> {
  const { id: partnerId } = await tx.selectFrom('partners').select('id').executeTakeFirstOrThrow();
  const lines = new Map<string, CallPlan['lines'][number]>();
  const extensions = new Map<string, CallPlan['extensions'][number]>();
  const named = <Shared extends CallPlan['extensions'][number]>(shared?: Shared): Shared | undefined => {
    if (shared) extensions.set(shared.id, { id: shared.id, extension: shared.extension, name: shared.name });
    return shared;
  };

  const planned = await new LookUps({ known: [tx], at }).run(({ directory, ...world }) => {
    const line: typeof directory.line = (id) => {
      const found = directory.line(id);
      if (!found) return undefined;
      const number = found.number ?? found.extension?.extension ?? '';
      lines.set(id, { id, number, ...found.extension });
      // A SIP username is half of a credential.
      return { ...found, accounts: found.accounts.length > 0 ? [number] : [] };
    };
    const shown = {
      ...directory,
      line,
      group: (id: string) => named(directory.group(id)),
      bridge: (id: string) => named(directory.bridge(id)),
    };
    return plan({ ...world, directory: shown }, partnerId);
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
