import type { PortDocument } from '@patchbay/shared-api/rules';
import type { FilingDetails, Portability } from '../porting/schemas';

export type PortProgress =
  | { stage: 'draft' | 'submitted' | 'cancel_pending' | 'cancelled' | 'completed' }
  | { stage: 'rejected'; reason: string }
  | { stage: 'confirmed'; at: Date };

/** One of the carrier's own orders. */
export interface CarrierPort {
  id: string;
  numbers: string[];
  /** What its support knows the order by. */
  supportKey: string | null;
  progress: PortProgress;
}

export type KnownPort = Pick<CarrierPort, 'id' | 'numbers'>;

export interface PortApplication extends FilingDetails {
  account_number: string;
  account_pin: string | null;
  requested_date: string;
  documents: Record<PortDocument, Buffer>;
}

/** Brings numbers in from other carriers. What the carrier will not do is thrown as a `Refusal`. */
export interface Porting {
  check(numbers: string[]): Promise<Portability[]>;
  /** Makes drafts, as many as the carrier needs for these numbers. It is not safe to repeat: `find` them first. */
  open(numbers: string[], reference: string): Promise<CarrierPort[]>;
  find(reference: string): Promise<CarrierPort[]>;
  /** Undefined if the carrier has no such order. */
  read(port: KnownPort): Promise<CarrierPort | undefined>;
  /** Fills in a draft or corrects a rejected order, and hands it in. */
  submit(port: CarrierPort, application: PortApplication): Promise<CarrierPort>;
  cancel(port: CarrierPort): Promise<CarrierPort>;
}
