// Writes the two files that follow from the server's source: the tables' types and the OpenAPI document.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, PostgresDialect } from 'kysely-codegen';
import { createApp } from './src/app';
import { readConfig } from './src/core/config';
import { packageRoot } from './src/packageRoot';
import { createServices } from './src/services';
import { embedded, silentLog } from './src/testing/database';

const { database, discard } = await embedded();
try {
  await generate({
    db: database.owner,
    dialect: new PostgresDialect(),
    outFile: join(packageRoot, 'src/core/database/tables.generated.ts'),
  });

  const app = await createApp(createServices(database, readConfig({}), 'unused'), silentLog);
  const document: unknown = (await app.inject('/openapi.json')).json();
  writeFileSync(join(packageRoot, '../shared-api/openapi.json'), `${JSON.stringify(document, null, 2)}\n`);
} finally {
  await discard();
}
