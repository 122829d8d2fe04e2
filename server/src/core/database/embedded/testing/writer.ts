// A process for tests to kill: it commits one row after another, and prints each number once it is committed.
import { sql } from 'kysely';
import { openFolder } from '../../../../testing/database';

const { owner } = await openFolder(process.argv[2]);
await sql`create table counted (number integer)`.execute(owner);
for (let number = 1; ; number++) {
  await sql`insert into counted values (${number})`.execute(owner);
  await new Promise((resolve) => process.stdout.write(`${number}\n`, resolve));
}
