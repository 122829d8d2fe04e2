// Writes the two files that follow from the server's source: the tables' types and the OpenAPI document.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, PostgresDialect } from 'kysely-codegen';
import { createApp } from './src/app';
import { Sessions } from './src/identity/Sessions';
import { noCarrier } from './src/numbers/carrier/noCarrier';
import { packageRoot } from './src/packageRoot';
import { embedded, silentLog } from './src/testing/database';

const { database, discard } = await embedded();
try {
  await generate({
    db: database.owner,
    dialect: new PostgresDialect(),
    outFile: join(packageRoot, 'src/core/database/tables.generated.ts'),
  });

  const services = { sessions: new Sessions(database, 'unused'), carrier: noCarrier };
  const app = await createApp(database, services, silentLog);
  const document: unknown = (await app.inject('/openapi.json')).json();
  writeFileSync(join(packageRoot, '../shared-api/openapi.json'), `${JSON.stringify(document, null, 2)}\n`);
} finally {
  await discard();
}
