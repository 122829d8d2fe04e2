import type { OwnedPage, Outcome } from '../Carrier';
import { asRefused, Refusal } from './failures';
import { shapes, type NumberRecord } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

const gone = ['deleted', 'ported-out', 'purchase-failed', 'port-failed'];

export function carriesCalls({ status }: NumberRecord): boolean {
  return status === 'active' || status === 'port-out-pending';
}

export function pathOf({ id }: NumberRecord): string {
  return `/phone_numbers/${encodeURIComponent(id)}`;
}

/** Undefined if the account does not have the number. */
export async function findRecord(api: TelnyxApi, number: string): Promise<NumberRecord | undefined> {
  // The filter takes digits only, and matches any part of a number.
  const records = await api.all('/phone_numbers', shapes.numbers, { 'filter[phone_number]': number });
  return records.find(({ phone_number, status }) => phone_number === `+${number}` && !gone.includes(status));
}

export async function releaseNumber(api: TelnyxApi, number: string): Promise<Outcome> {
  const record = await findRecord(api, number);
  try {
    if (record) await api.delete(pathOf(record));
  } catch (error) {
    if (!(error instanceof Refusal && error.answered === 404)) return asRefused(error);
  }
  return { status: 'confirmed' };
}

export async function ownedPage(api: TelnyxApi, connectionId: string, page: number): Promise<OwnedPage> {
  const { items, isLast } = await api.page('/phone_numbers', shapes.numbers, page, { sort: 'phone_number' });
  const numbers = items
    .filter(({ status }) => !gone.includes(status))
    .map((record) => ({
      spelling: record.phone_number,
      isActive: carriesCalls(record),
      isOnConnection: record.connection_id === connectionId,
      wasPortedIn: record.source_type === 'port_request',
    }));
  return { numbers, isLast };
}
