import type { Feature } from '@patchbay/shared-api/rules';
import type { Db, Tx } from '../core/database/Database';
import { forbidden, notFound } from '../core/http/Problem';
import type { Actor } from '../core/http/route';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import { lockCustomer } from '../customers/customers';
import { featureNames } from './audited';
import { phoneLines } from './resource';

export const linePath = '/v2/customers/{customer_id}/phone_lines/{line_id}';

export type Line = Row<typeof phoneLines>;

export interface LineKey {
  customer_id: string;
  line_id: string;
}

export async function findLine(db: Db, { customer_id, line_id }: LineKey): Promise<Line> {
  const line = await get(db, phoneLines, line_id);
  if (line.customer_id !== customer_id) throw notFound(phoneLines.noun);
  return line;
}

/** Holds a line by holding its customer, as changes to its numbers do too. */
export async function lockLine(tx: Tx, key: LineKey): Promise<Line> {
  await lockCustomer(tx, key.customer_id, () => notFound(phoneLines.noun));
  return findLine(tx, key);
}

/** For a caller who does not know the line's customer. The line cannot be changed or deleted meanwhile. */
export async function lockLineById(tx: Tx, line_id: string): Promise<Line> {
  const { customer_id } = await tx
    .selectFrom('phone_lines')
    .select('customer_id')
    .where('id', '=', line_id)
    .executeTakeFirstOrThrow(() => notFound(phoneLines.noun));
  return lockLine(tx, { customer_id, line_id });
}

/** Whoever changes a line: an end user of some customer, or with null, staff. */
export type Editor = Pick<Actor, 'customerId'>;
export const staff: Editor = { customerId: null };

export function isEndUser(actor: Editor): boolean {
  return actor.customerId !== null;
}

/** Staff may prepare a feature that the line is not allowed. An end user may not touch it. */
export function checkAllowed(actor: Editor, line: Line, feature: Feature): void {
  if (isEndUser(actor) && !line.features[feature])
    throw forbidden(`This line does not include ${featureNames[feature]}. Ask your provider to add it.`);
  if (isEndUser(actor)) checkUnlocked(line, feature);
}

/** A user group can keep its members, and their phones, from changing a feature that the line has. */
export function checkUnlocked(line: Line, feature: Feature): void {
  if (line.locked_settings?.some((locked) => locked === feature))
    throw forbidden(
      `Your user group may not change ${featureNames[feature]}. Ask your account's administrator.`,
    );
}
