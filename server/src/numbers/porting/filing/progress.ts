import { isPortOpen, type FilingStatus, type PortStatus } from '@patchbay/shared-api/rules';
import type { Tx } from '../../../core/database/Database';
import { get } from '../../../core/list/read';
import { alert, notify } from '../../../identity/partner/notifications';
import type { CarrierPort, PortProgress } from '../../carrier/Porting';
import { newsOf, setbackOf } from '../news';
import { closing, eraseDocuments, type StoredOrder } from '../orders';
import { localDayOf } from '../portDates';
import { portOrders } from '../resource';

interface Standing {
  status: PortStatus;
  filing_status: FilingStatus;
  confirmed_date: string | null;
  rejection_reason: string | null;
}

/** Writes what the carrier says of a locked order. What closing it does to its numbers is the caller's to do. */
export async function recordProgress(
  tx: Tx,
  before: StoredOrder,
  { id: carrier_order_id, supportKey, progress }: Omit<CarrierPort, 'numbers'>,
  now: Date,
): Promise<StoredOrder> {
  const shown = await get(tx, portOrders, before.id);
  const standing = await standingOf(tx, shown, progress);
  const differs = (field: keyof Standing): boolean => standing[field] !== shown[field];
  const isNews = differs('status') || differs('confirmed_date') || differs('rejection_reason');
  if (!isNews && !differs('filing_status') && supportKey === before.carrier_reference) return before;

  const order = await tx
    .updateTable('port_orders')
    .set({
      ...standing,
      carrier_order_id,
      carrier_reference: supportKey,
      filing_error: null,
      ...(!isPortOpen(standing.status) && closing(now)),
    })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (order.closed_at) await eraseDocuments(tx, before);
  // Nobody here saw it happen, and a number that has arrived takes no calls until it is on a line.
  if (isNews && order.status !== 'submitted') await alert(tx, newsOf(order));
  else if (isNews) await notify(tx, 'port_order', newsOf(order));
  return order;
}

/** Notes why a request to the carrier came to nothing, and tells staff. */
export async function recordSetback(
  tx: Tx,
  id: string,
  filing_status: FilingStatus | null,
  filing_error: string,
): Promise<void> {
  const order = await tx
    .updateTable('port_orders')
    .set({ filing_status, filing_error })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await alert(tx, setbackOf(order, filing_error));
}

async function standingOf(
  tx: Tx,
  { status, confirmed_date, rejection_reason }: Omit<Standing, 'filing_status'>,
  progress: PortProgress,
): Promise<Standing> {
  const filed = { filing_status: 'filed', confirmed_date: null, rejection_reason: null } as const;
  switch (progress.stage) {
    case 'draft':
      return { ...filed, status: 'submitted', filing_status: 'draft' };
    case 'submitted':
      return { ...filed, status: 'submitted' };
    case 'rejected':
      return { ...filed, status: 'rejected', rejection_reason: progress.reason };
    case 'confirmed':
      return { ...filed, status: 'confirmed', confirmed_date: await localDayOf(tx, progress.at) };
    case 'cancel_pending':
      return { status, confirmed_date, rejection_reason, filing_status: 'cancel_pending' };
    case 'completed':
    case 'cancelled':
      return { ...filed, status: progress.stage, confirmed_date };
  }
}
