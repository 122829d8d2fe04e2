// Who a seat's customer is, when the row has to create them.
import { companySuffix, splitName } from '../tables/readings';

const atWork =
  /\b(desk|reception|recepci[oó]n|lobby|sales|ventas|support|billing|conference|meeting|break|warehouse|lab|exam|operator|counter|shop|store|office|oficina)\b/i;
const atHome =
  /\b(living|family|kitchen|bedroom|home|house|den|garage|basement|upstairs|downstairs|casa|cocina|sala)\b/i;
const anywhere = /\d|\b(room|main|line|l[ií]nea|phone|tel[eé]fono|fax|cordless|seat|spare|alarm|door)\b/i;

export interface SeatFacts {
  seatName: string;
  hasExtension: boolean;
  /** A person's or a business's. */
  customerName: string | undefined;
  businessName: string | undefined;
  type: 'personal' | 'business' | undefined;
}

interface Identity {
  type: 'personal' | 'business';
  first_name: string;
  last_name: string;
  business_name?: string;
}

/** Undefined if the row names nobody: a seat such as "Living Room" is no one's name. */
export function seatCustomer(facts: SeatFacts): Identity | undefined {
  const { seatName, customerName, businessName } = facts;
  const isPlace = [atWork, atHome, anywhere].some((words) => words.test(seatName));
  const user = isPlace ? undefined : splitName(seatName);
  const holder = customerName ? splitName(customerName) : undefined;
  const type =
    facts.type ?? (isBusiness(facts, holder?.last_name, user?.last_name) ? 'business' : 'personal');
  if (type === 'personal') {
    const person = holder ?? user;
    return person && { type, ...person };
  }

  const business_name = businessName ?? customerName;
  const contact = (businessName && holder) || user || (business_name && contactOf(business_name, seatName));
  return contact ? { type, ...contact, business_name } : undefined;
}

function isBusiness(
  facts: SeatFacts,
  holdersName: string | undefined,
  usersName: string | undefined,
): boolean {
  const { seatName, hasExtension, customerName, businessName } = facts;
  if (hasExtension || (businessName && businessName !== seatName)) return true;
  if (!customerName) return false;
  if (!holdersName || companySuffix.test(customerName)) return true;
  return usersName ? usersName !== holdersName : atWork.test(seatName) && !atHome.test(seatName);
}

/** A customer must have a contact, and the row has no person. */
function contactOf(business: string, seatName: string): Pick<Identity, 'first_name' | 'last_name'> {
  return splitName(business) ?? { first_name: business, last_name: seatName };
}
