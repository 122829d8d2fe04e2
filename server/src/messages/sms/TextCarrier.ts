/** `sent` has left the carrier, which does not know yet whether it arrived. */
export type Delivery = { status: 'sent' | 'delivered' | 'simulated' } | { status: 'failed'; reason: string };

/** The company that sends a reseller's text messages. Numbers are E.164 with the plus. */
export interface TextCarrier {
  /** Why the account cannot send from this number, if it cannot. */
  obstacleTo(from: string): Promise<string | undefined>;
  /** Whether the recipient has told one of these numbers to stop, and has not taken that back. */
  hasOptedOut(recipient: string, senders: string[]): Promise<boolean>;
  /** Not safe to repeat. It throws `Deferred` if nothing was sent; after any other error nobody knows. */
  send(text: { from: string; to: string; text: string }): Promise<Delivery & { id?: string }>;
  delivery(id: string): Promise<Delivery>;
}
