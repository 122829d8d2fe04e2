import type { Tx } from '../core/database/Database';

const notes = [
  'Prefers a call to an e-mail, and mornings to afternoons.',
  'Their router drops registrations unless SIP ALG is off. Check that first.',
  'Moving next quarter. Update the emergency address when they confirm the date.',
  'Asked about a yearly plan. Follow up before the next renewal.',
];

/** Gives the newest customers a note each, written as they joined. */
export async function seedNotes(tx: Tx, author_name: string): Promise<void> {
  const customers = await tx
    .selectFrom('customers')
    .select(['id', 'created_at'])
    .orderBy('created_at', 'desc')
    .limit(notes.length)
    .execute();
  for (const [index, body] of notes.entries()) {
    const customer = customers[index];
    if (!customer) break;
    await tx
      .insertInto('customer_notes')
      .values({ customer_id: customer.id, body, author_name, created_at: customer.created_at })
      .execute();
  }
}
