import type { Client } from '../client';
import type { TestServer } from '../testServer';
import type { Holdings } from './holdings';

export type Role = 'noOne' | 'endUser' | 'readOnly' | 'staff';

/** How to call one operation properly, and who may. Path parameters are filled in from the holdings' ids. */
export interface Attempt {
  /** Stated here, not read from the route, so that a route declared wrongly fails. */
  allowed: Role[];
  /** It may name ids as a path does: `ids={line_id}`. */
  query?: string;
  /** In place of `query`, for a public route that only something signed opens. */
  signedQuery?: (holdings: Holdings, server: TestServer) => Promise<string>;
  /** A valid body for the owner of the holdings. Each of their ids in it is also tried by another reseller. */
  body?: (holdings: Holdings, server: TestServer) => object | Promise<object>;
  /** In place of `body`, where it must prove who is calling, as with their password. */
  callerBody?: (caller: Client, server: TestServer) => Promise<object>;
  /** What must hold first: that billing is on, that the invoice is a draft, or that the bulk change has been made. */
  state?: 'billing' | 'draft' | 'applied';
  /** Set when it also needs the permission of what it acts on, which here is one that Billing lacks. */
  narrows?: true;
  /** Set when a body works only once, so that each role needs its own. */
  singleUse?: true;
  /** Set when the end user's call removes the item, so that staff need another. */
  removes?: true;
  /** Set when `user_id` must be the caller's own. */
  aboutCaller?: true;
  /** Set on a read without parameters whose answer does not depend on what the partner has. */
  ignoresHoldings?: true;
  /** Set on a list that the partner publishes to all of its customers. */
  forAllCustomers?: true;
}

/** By method and path, as in `GET /v2/customers/{customer_id}`. */
export type Attempts = Record<string, Attempt>;

export const writingStaff: Role[] = ['staff'];
export const writingMembers: Role[] = [...writingStaff, 'endUser'];
export const allStaff: Role[] = [...writingStaff, 'readOnly'];
export const signedIn: Role[] = [...allStaff, 'endUser'];
export const anyone: Role[] = [...signedIn, 'noOne'];
