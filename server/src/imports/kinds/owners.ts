import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { customersByEmail } from '../../customers/addCustomers';

export const ownerField = {
  aliases: 'email,email address,customer email address,account email,contact email,customer,correo',
  example: 'ada@example.com',
};

/** Locks the customers at these addresses, and returns a way to find each one's id. */
export async function lockOwners(
  tx: Tx,
  emails: (string | undefined)[],
): Promise<(email: string) => string | undefined> {
  const wanted = emails.filter((email) => email !== undefined);
  if (wanted.length === 0) return () => undefined;
  const ids = await customersByEmail(tx, wanted);
  const locked = await tx
    .selectFrom('customers')
    .select('id')
    .where(sql<boolean>`id = any(${[...ids.values()].flat()}::uuid[])`)
    .where('status', '<>', 'deleted')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const living = new Set(locked.map(({ id }) => id));

  return (email) => {
    const [id, ...others] = ids.get(email)?.filter((candidate) => living.has(candidate)) ?? [];
    if (others.length === 0) return id;
    throw invalid({ customer_email: `Several customers have the address ${email}. Give each their own.` });
  };
}

/** Like `lockOwners`, for customers who must be here already. A row that names none has no owner. */
export async function lockKnownOwners(
  tx: Tx,
  rows: { customer_email: string | undefined }[],
): Promise<(email: string | undefined) => string | undefined> {
  const find = await lockOwners(
    tx,
    rows.map(({ customer_email }) => customer_email),
  );
  return (email) => {
    const id = email && find(email);
    if (id || !email) return id;
    throw invalid({ customer_email: `No customer has the address ${email}. Import the customers first.` });
  };
}
