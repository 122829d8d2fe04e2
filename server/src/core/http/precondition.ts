// A PUT may say which values it was based on, and is then refused if someone else has changed one of them.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { Type, type TObject, type TSchema } from 'typebox';
import type { Transact, Tx } from '../database/Database';
import { pinOpener } from '../list/openPins';
import { get } from '../list/read';
import { resourceOf } from '../list/resource';
import type { Pins } from '../Pins';
import { invalid, Problem } from './Problem';
import { paramNames, type Route } from './route';

type Fields = Record<string, unknown>;
type Params = Record<string, string>;

const Precondition = Type.Optional(
  Type.Unsafe<Fields>({
    type: 'object',
    additionalProperties: true,
    description:
      'Fields of the record, with the values that you read. If one differs now, the answer is 409 with the record as `current`',
  }),
);

class Clash extends Problem {
  constructor(
    fields: string[],
    private readonly current: Fields,
  ) {
    const errors = fields.map((field) => [field, 'Someone else has changed this.']);
    super(409, 'Someone else changed this in the meantime. Nothing was saved.', Object.fromEntries(errors));
  }

  override toDocument(): object {
    return { ...super.toDocument(), current: this.current };
  }
}

/** Unless the route says how, its record is the resource that it answers with, by the last id in its path. */
function readerOf({
  method,
  path,
  response,
  current,
}: Route): ((tx: Tx, params: Params) => Promise<object>) | undefined {
  if (method !== 'PUT' && !current) return undefined;
  const resource = response && resourceOf(response);
  const idName = paramNames(path).at(-1);
  return (
    current ?? (resource && idName ? (tx, params) => get(tx, resource, String(params[idName])) : undefined)
  );
}

export function takesPrecondition(route: Route): route is Route & { body: TObject } {
  return Type.IsObject(route.body) && readerOf(route) !== undefined;
}

/** What may be sent to a route: the body that it declares, and a precondition if it takes one. */
export function acceptedBody(route: Route): TSchema | undefined {
  if (!takesPrecondition(route)) return route.body;
  return { ...route.body, properties: { ...route.body.properties, if_unchanged: Precondition } };
}

interface Work {
  body: unknown;
  transact: Transact;
}

/** Takes the precondition out of a body, and has it checked in the transaction that makes the change. */
export function guardEdit(route: Route, pins: Pins, params: Params, { body, transact }: Work): Work {
  const read = readerOf(route);
  if (!read || !takesPrecondition(route)) return { body, transact };
  const { if_unchanged: expected, ...changes }: { if_unchanged?: Fields } = Object(body);

  const check = async (tx: Tx): Promise<void> => {
    // Also taken without a precondition, or such a change could fall between another's check and its write.
    const record = JSON.stringify([route.path, params]);
    await sql`select pg_advisory_xact_lock(hashtextextended(current_partner_id() || ${record}::text, 0))`.execute(
      tx,
    );
    if (!expected) return;
    const current: Fields = JSON.parse(JSON.stringify(await read(tx, params)));
    if (route.response) pinOpener(route.response)?.(current, pins);
    compare(expected, current);
  };
  return { body: changes, transact: (work) => transact((tx) => check(tx).then(() => work(tx))) };
}

function compare(expected: Fields, current: Fields): void {
  const fields = Object.keys(expected);
  const unknown = fields.find((field) => !Object.hasOwn(current, field));
  if (unknown !== undefined) throw invalid({ [`if_unchanged.${unknown}`]: 'This field is not known here.' });
  const changed = fields.filter((field) => !isDeepStrictEqual(expected[field], current[field]));
  if (changed.length > 0) throw new Clash(changed, current);
}
