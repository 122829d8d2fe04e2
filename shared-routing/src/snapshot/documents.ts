// What a switch is sent, and keeps on its disk.
import type { Destination } from '../Destination';
import type {
  HeldNumber,
  Office,
  RoutingAccount,
  RoutingBridge,
  RoutingCustomer,
  RoutingGroup,
  RoutingLine,
  RoutingMenu,
  RoutingSchedule,
} from '../directory';

/** Raised when an agent could no longer read the documents. Adding a field does not raise it. */
export const snapshotFormat = 1;

export interface SipAccount extends RoutingAccount {
  /** Null until its password has been given to someone. */
  ha1: string | null;
  /** In order of preference. */
  codecs: string[];
  /** Of its device, which decides how it is asked to ring. Null for a line's own login. */
  brand: string | null;
  /** `offered` takes audio either way, which a phone needs while it changes over. `webrtc` is a browser's. */
  encryption: 'none' | 'offered' | 'required' | 'webrtc';
}

export interface Trunk {
  host: string;
  /** Without one, the host's SRV records say where to go, and where to go next. */
  port?: number;
  transport: 'udp' | 'tcp';
  /** Without these, the carrier knows the switch by its address. */
  login?: { username: string; password: string };
  /** Where the carrier's calls come from. */
  sources: string[];
}

export interface CustomerDocument {
  kind: 'customer';
  customer: RoutingCustomer;
  lines: Omit<RoutingLine, 'customer'>[];
  groups: Omit<RoutingGroup, 'customer'>[];
  bridges: Omit<RoutingBridge, 'customer'>[];
  schedules: Omit<RoutingSchedule, 'customer'>[];
  menus: Omit<RoutingMenu, 'customer'>[];
  office: Office;
  extensions: Record<string, Destination>;
  numbers: HeldNumber[];
  accounts: SipAccount[];
}

export interface ResellerDocument {
  kind: 'reseller';
  partner_id: string;
  /** Null if it uses the switch's own. */
  trunk: Trunk | null;
}

/** A number in inventory. Each has a document, so that taking one does not send all the others again. */
export interface SpareDocument {
  kind: 'spare';
  number: HeldNumber;
}

export type RoutingDocument = CustomerDocument | ResellerDocument | SpareDocument;

export interface Delta {
  format: number;
  /** Given back as `since`, it gets what has changed after this. */
  version: string;
  /** The version that was given means nothing here, so everything is sent, beginning with this. */
  starts_over: boolean;
  /** False if more is waiting. */
  is_complete: boolean;
  realm: string;
  /** Each replaces the one with its id, and null removes that. A reseller's removal takes all of its documents. */
  documents: { id: string; content: RoutingDocument | null }[];
}

export function partnerOf(document: RoutingDocument): string {
  if (document.kind === 'reseller') return document.partner_id;
  return (document.kind === 'spare' ? document.number : document.customer).partner_id;
}
