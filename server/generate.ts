// Writes the files that follow from the server's source: the schema, the tables' types, the OpenAPI document and the table of permissions.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pgDump } from '@electric-sql/pglite-tools/pg_dump';
import { generate, PostgresDialect } from 'kysely-codegen';
import { permissionsPage } from './permissionsPage';
import { createApp } from './src/app';
import { readConfig } from './src/core/config';
import { openDurably } from './src/core/database/embedded/durable';
import { packageRoot } from './src/packageRoot';
import { createServices } from './src/services';
import { migratedFolder, openFolder, silentLog } from './src/testing/database';

const folder = await migratedFolder();
try {
  await writeSchema();
  await writeTypesAndApi();
  writeFileSync(join(packageRoot, '../docs/permissions.generated.md'), permissionsPage());
} finally {
  rmSync(folder, { recursive: true });
}

async function writeSchema(): Promise<void> {
  const pg = await openDurably(join(folder, 'database'));
  const args = ['--schema-only', '--no-owner', '--no-privileges', '--no-comments'];
  const dump = await (await pgDump({ pg, args }).finally(() => pg.close())).text();
  const statements = dump
    // pg_dump's headings, its session's settings, and a key that differs on each run.
    .replace(/^(--( .*)?|SET .*|SELECT pg_catalog.set_config.*|\\(un)?restrict .*)\n/gm, '')
    .replaceAll('public.', '')
    .replace(/\n{3,}/g, '\n\n');
  const heading =
    '-- The whole schema, to read. "npm run generate" writes it from server/migrations and server/summaries.';
  writeFileSync(join(packageRoot, 'schema.sql'), `${heading}\n\n${statements.trim()}\n`);
}

async function writeTypesAndApi(): Promise<void> {
  const database = await openFolder(folder);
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
    await database.close();
  }
}
