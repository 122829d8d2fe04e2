import type { Selectable } from 'kysely';
import type { Addresses } from '../../core/database/tables.generated';
import type { PostalAddress } from '../../customers/addresses/schemas';
import type { InventoryQuery, NumberOffer, RateCenter } from '../schemas';
import type { Porting } from './Porting';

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

/** Why responders could not be sent to an address, and what the carrier takes it to mean. */
export interface Objection {
  reason: string;
  suggestion: PostalAddress | null;
}

/** Verifies other carriers' numbers as caller ids, by a code that it speaks to them. */
export interface CallerIdVerifier {
  isVerified(number: string): Promise<boolean>;
  callWithCode(number: string): Promise<void>;
  acceptsCode(number: string, code: string): Promise<boolean>;
}

/**
 * The company that sells numbers and routes their emergency calls. A call may take seconds, so none is made
 * inside a transaction. One that throws has an unknown outcome, so each must be safe to repeat. Numbers are
 * E.164 digits without the plus. The optional members are absent while no carrier is set up.
 */
export interface Carrier {
  readonly simulated: boolean;
  readonly unsupportedFilters: 'lata'[];
  readonly callerIds?: CallerIdVerifier;
  readonly porting?: Porting;
  /** Those of the numbers that are the account's. */
  confirmOwned(numbers: string[]): Promise<string[]>;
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
  /** Null withdraws the address. Calls with the same `reference` are about one change. */
  setEmergencyAddress(number: string, address: EmergencyAddress | null, reference: string): Promise<Outcome>;
  /** Changes nothing. Undefined if the address will do. */
  objectionTo?(address: PostalAddress): Promise<Objection | undefined>;
  /** Null withdraws the name. */
  listCallerName?(number: string, name: string | null): Promise<Outcome>;
}

export interface OwnedNumber {
  /** As the carrier writes it. It may be no phone number, such as a short code. */
  spelling: string;
  isActive: boolean;
  /** Its calls go to the SIP connection that the partner has chosen. */
  isOnConnection: boolean;
  wasPortedIn: boolean;
}

export interface OwnedPage {
  numbers: OwnedNumber[];
  isLast: boolean;
}

/** A carrier with which the partner has an account. */
export interface ConnectedCarrier extends Carrier {
  /** Pages count from 1. */
  ownedNumbers(page: number): Promise<OwnedPage>;
}
