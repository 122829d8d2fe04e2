// How the stand-in lists a caller name. The rules are those that Telnyx's OpenAPI document gives `cnam_listing`.
import { refusal, type Reply } from './replies';

export interface CnamListing {
  cnam_listing_enabled?: boolean;
  cnam_listing_details?: string;
}

export function changeListing(record: { cnam_listing: CnamListing }, change: CnamListing = {}): Reply {
  const { cnam_listing_enabled = false, cnam_listing_details = '' } = { ...record.cnam_listing, ...change };
  if (!/^[a-z\d ]{0,15}$/i.test(cnam_listing_details))
    return refusal(422, '10015', 'CNAM listing details must be up to 15 alphanumeric characters or spaces');
  if (cnam_listing_enabled !== (cnam_listing_details !== ''))
    return refusal(422, '10015', 'cnam_listing_enabled and cnam_listing_details each require the other');
  record.cnam_listing = { cnam_listing_enabled, cnam_listing_details };
  return { body: { data: { record_type: 'voice_settings', cnam_listing: record.cnam_listing } } };
}
