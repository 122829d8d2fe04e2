import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

/** For a query of `users`: the user's own choice, or else their customer's language. */
export const languageOfUser = sql<Language | null>`coalesce(
  users.language, (select language from customers where customers.id = users.customer_id))`;

export async function partnerLanguage(tx: Tx): Promise<Language> {
  const { language } = await tx
    .selectFrom('partners')
    .select(sql<Language>`default_language`.as('language'))
    .executeTakeFirstOrThrow();
  return language;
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
