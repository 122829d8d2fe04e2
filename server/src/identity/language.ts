import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Language } from '../core/language/languages';

/** For a query of `users`: the user's own choice, or else their customer's language. */
export const languageOfUser = sql<Language | null>`coalesce(
  users.language, (select language from customers where customers.id = users.customer_id))`;

/** For a mail to the reseller's own people: the reader's choice, or else the one that most of the staff have made. */
export async function staffLanguage(tx: Tx, address: string): Promise<Language> {
  const chosen = await tx
    .selectFrom('users')
    .select(sql<Language>`language`.as('language'))
    .where('customer_id', 'is', null)
    .where('language', 'is not', null)
    .groupBy('language')
    .orderBy(sql`bool_or(lower(email) = lower(${address}))`, 'desc')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('language')
    .executeTakeFirst();
  return chosen?.language ?? 'en';
}

export async function customerLanguage(tx: Tx, customerId: string): Promise<Language> {
  const { language } = await tx
    .selectFrom('customers')
    .select(sql<Language>`language`.as('language'))
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  return language;
}

/** The language for a mail about a message: that of the user with this address, or else of the customer. */
export async function readerLanguage(tx: Tx, address: string, customerId: string): Promise<Language> {
  const ofUser = sql`(select ${languageOfUser} from users where lower(users.email) = lower(${address}))`;
  const { language } = await tx
    .selectFrom('customers as owner')
    .select(sql<Language>`coalesce(${ofUser}, owner.language)`.as('language'))
    .where('owner.id', '=', customerId)
    .executeTakeFirstOrThrow();
  return language;
}
