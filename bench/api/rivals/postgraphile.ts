// PostGraphile 4 with its options for production. It verifies a token, but does not ask whether it was revoked.
import { createSecretKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import pg from 'pg';

// Typed here, because the rest of the project is checked without these packages.
const load = createRequire(import.meta.url);
const { postgraphile } = load('postgraphile') as {
  postgraphile(url: string | undefined, schema: string, options: object): RequestListener;
};
const jwt = load('jsonwebtoken') as {
  verify(token: string, key: KeyObject, options: object): Record<'identity' | 'entity_id', string>;
};

const { DATABASE_URL, TOKEN_SECRET = '', PORT } = process.env;
const key = createSecretKey(Buffer.from(TOKEN_SECRET));

const owner = new pg.Client(DATABASE_URL);
await owner.connect();
await owner.query(readFileSync(new URL('postgraphile.sql', import.meta.url), 'utf8'));

const graphql = postgraphile(DATABASE_URL, 'rival', {
  dynamicJson: true,
  disableQueryLog: true,
  graphiql: false,
  legacyRelations: 'omit',
  simpleCollections: 'only',
  pgSettings({ headers }: IncomingMessage): Record<string, string> {
    const claims = jwt.verify(headers.authorization?.replace('Bearer ', '') ?? '', key, {
      algorithms: ['HS256'],
    });
    return {
      role: 'patchbay_app',
      jit: 'off',
      'app.partner_id': claims.entity_id,
      'app.user_id': claims.identity,
    };
  },
});

createServer((request, response) => {
  if (request.url === '/healthz') response.end('ok');
  else graphql(request, response);
}).listen(Number(PORT), '127.0.0.1');

// Its view would stand in the way of a migration.
process.once('SIGTERM', () => void owner.query('drop schema rival cascade').finally(() => process.exit()));
