import type { Selectable } from 'kysely';
import type { Addresses } from '../../core/database/tables.generated';
import type { InventoryQuery, NumberOffer, RateCenter } from '../schemas';

export type NumberSearch = Omit<InventoryQuery, 'page' | 'limit'> & {
  country: string;
  type: 'local' | 'tollfree';
};

export const emergencyAddressFields = [
  'first_name',
  'last_name',
  'business_name',
  'street_num',
  'street_name',
  'address_type',
  'address_type_num',
  'city',
  'state',
  'postal_code',
  'country',
] as const;

export type EmergencyAddress = Pick<Selectable<Addresses>, (typeof emergencyAddressFields)[number]>;

/** A request that is `pending` is sent again later, until the carrier has decided. */
export type Outcome = { status: 'confirmed' | 'pending' } | { status: 'refused'; reason: string };

/**
 * The company that sells numbers and routes their emergency calls. A call may take seconds, so none is made
 * inside a transaction. One that throws has an unknown outcome, so each must be safe to repeat. Numbers are
 * E.164 digits without the plus.
 */
export interface Carrier {
  readonly simulated: boolean;
  /** As many matches as the carrier will give, always in the same order. */
  search(criteria: NumberSearch): Promise<NumberOffer[]>;
  /** Where it sells numbers, in order of name. Any part of a name matches. */
  rateCenters(criteria: { country?: string; state?: string; name?: string }): Promise<RateCenter[]>;
  /** Undefined if the number is not for sale. */
  offerFor(number: string): Promise<NumberOffer | undefined>;
  /** Orders with the same `reference` are one order. */
  order(number: string, reference: string): Promise<Outcome>;
  /** Gives a number back. One that has already gone counts as confirmed. */
  release(number: string): Promise<Outcome>;
  /** Null withdraws the address. */
  setEmergencyAddress(number: string, address: EmergencyAddress | null): Promise<Outcome>;
}
