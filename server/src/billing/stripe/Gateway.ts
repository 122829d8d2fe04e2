export interface Order {
  invoiceId: string;
  title: string;
  amount: number;
  currency: string;
  email: string;
  language: 'en' | 'es';
  returnUrl: string;
}

/** A checkout session, as it stands now. */
export interface Reading {
  status: 'open' | 'pending' | 'paid' | 'failed' | 'expired';
  amount: number | null;
  currency: string | undefined;
  payment?: {
    intent: string;
    method: 'card' | 'bank_debit';
    /** Refunded, or withdrawn over a dispute. */
    takenBack: number;
    isDisputed: boolean;
  };
}

/** One reseller's account with a payment provider. Never call it inside a transaction. A refusal is a `Problem`. */
export interface Gateway {
  check(): Promise<void>;
  open(order: Order): Promise<{ id: string; url: string }>;
  read(sessionId: string): Promise<Reading>;
  /** Does nothing to a session that is no longer open. */
  expire(sessionId: string): Promise<void>;
  sessionOf(intent: string): Promise<string | undefined>;
  refund(intent: string, amount: number, idempotencyKey: string): Promise<void>;
}
