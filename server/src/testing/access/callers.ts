import { sql } from 'kysely';
import type { Client, Method } from '../client';
import type { TestServer } from '../testServer';
import type { Attempt } from './Attempt';
import { attempts } from './attempts';
import type { Holdings } from './holdings';

/** How the access walks call the operations of an OpenAPI document, and see that nothing has changed. */
export function callersOf(server: TestServer, paths) {
  function declarationOf(operation: string) {
    const [method, path] = operation.split(' ');
    return paths[path][method.toLowerCase()];
  }

  function parametersOf(operation: string) {
    return declarationOf(operation).parameters;
  }

  /** Fills in the path parameters that are one of a few words, such as a command's name, and so are no one's. */
  function withFixedWords(operation: string) {
    return operation.replace(
      /\{(\w+)\}/g,
      (placeholder, wanted) =>
        parametersOf(operation).find(({ name }) => name === wanted).schema.enum?.[0] ?? placeholder,
    );
  }

  function templateOf(operation: string) {
    return `${withFixedWords(operation)}?${attempts[operation]?.query ?? ''}`;
  }

  /** Calls the operation with every embed that it offers. */
  function caller(operation: string, { query }: Attempt) {
    const [method, path] = withFixedWords(operation).split(' ') as [Method, string];
    const embeds = parametersOf(operation).find(({ name }) => name === 'embed')?.schema.items.enum;
    const search = [query, embeds && `embed=${embeds}`].filter(Boolean).join('&');

    return (client: Client, ids: Holdings['ids'], body?: object) => {
      const url = (search ? `${path}?${search}` : path).replace(/\{(\w+)\}/g, (_, name) => {
        if (!ids[name]) throw new Error(`Add ${name} to testing/access/holdings.ts.`);
        return ids[name];
      });
      return client.send(method, url, body);
    };
  }

  async function rowsOf(partnerId: string) {
    const { owner } = server.database;
    const { rows: tables } = await sql<{ name: string }>`
    select table_name as name from information_schema.columns
     where table_schema = 'public' and column_name = 'partner_id' order by name`.execute(owner);
    const contents = tables.map(
      ({ name }) => sql`select t::text as row from ${sql.table(name)} t where partner_id = ${partnerId}`,
    );
    return (await sql`${sql.join(contents, sql` union all `)} order by row`.execute(owner)).rows;
  }

  return { caller, declarationOf, rowsOf, templateOf };
}
