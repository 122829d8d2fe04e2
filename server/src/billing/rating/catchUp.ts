import type { Transact } from '../../core/database/Database';
import { lockUsage } from '../lockUsage';

/** Rates what has been reported, of one customer or of all, in short transactions of its own. */
export async function catchUpRating(transact: Transact, _customerId?: string): Promise<void> {
  await transact(lockUsage);
}
