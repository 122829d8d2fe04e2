import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Database } from '../database/Database';
import { promptly } from '../database/promptly';
import type { OpenApiDocument } from './openapi';

/** What operators and integrators call, apart from the API itself: health and documentation. */
export async function registerServiceRoutes(
  app: FastifyInstance,
  database: Database,
  document: OpenApiDocument,
): Promise<void> {
  app.get('/healthz', { logLevel: 'warn' }, () => ({ status: 'ok' }));
  app.get('/readyz', { logLevel: 'warn' }, async () => {
    await promptly(database.as(null)((tx) => sql`select 1`.execute(tx)));
    return { status: 'ok' };
  });

  app.get('/openapi.json', () => document);
  await app.register(swagger, {
    mode: 'static',
    specification: { document: JSON.parse(JSON.stringify(document)) },
  });
  await app.register(swaggerUi, { routePrefix: '/docs', theme: { title: document.info.title } });
}
