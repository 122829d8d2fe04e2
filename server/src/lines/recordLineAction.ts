import type { Verb } from '../audit/verbs';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import type { Line } from './lock';

export function recordLineAction(
  tx: Tx,
  action: Verb,
  { id, customer_id }: Pick<Line, 'id' | 'customer_id'>,
): Promise<void> {
  return recordAction(tx, { action, resource: 'phone_lines', resource_id: id, customer_id });
}
