import type { Outcome } from '../Carrier';
import { findRecord, pathOf } from './numberRecords';
import { shapes } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

export async function listCallerName(api: TelnyxApi, number: string, name: string | null): Promise<Outcome> {
  const record = await findRecord(api, number);
  if (!record && name !== null)
    return { status: 'refused', reason: "This number is not in the reseller's account with the carrier." };
  const cnam_listing = { cnam_listing_enabled: name !== null, cnam_listing_details: name ?? '' };
  if (record) await api.patch(`${pathOf(record)}/voice`, shapes.anything, { cnam_listing });
  return { status: 'confirmed' };
}
