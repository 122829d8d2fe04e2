import fc, { type Arbitrary } from 'fast-check';
import { fitting, junk, objects, spoiled } from './values';

export interface Request {
  url: string;
  body: unknown;
}

/** A request that is known to work. */
export interface Example {
  ids: Record<string, string>;
  query?: string;
  body?: unknown;
}

/** Requests for one operation of the OpenAPI document: valid ones, variations of the example, and broken ones. */
export function requestsFor(path: string, operation, example: Example): Arbitrary<Request> {
  return fc
    .tuple(pathsFor(path, operation, example), queriesFor(operation, example), bodiesFor(operation, example))
    .map(([filled, query, body]) => ({ url: `${filled}?${query}`, body }));
}

const mostly = <Value>(usual: Arbitrary<Value>, rare: Arbitrary<Value>) =>
  fc.oneof({ weight: 7, arbitrary: usual }, { weight: 1, arbitrary: rare });

/** An address cannot hold half of a surrogate pair. */
const textOf = (value: unknown) =>
  Buffer.from(
    typeof value === 'string'
      ? value
      : Array.isArray(value) && value.every((item) => typeof item === 'string')
        ? value.join()
        : JSON.stringify(value),
  ).toString();

function pathsFor(path: string, { parameters }, { ids }: Example): Arbitrary<string> {
  const known = Object.values(ids);
  const values = parameters
    .filter((parameter) => parameter.in === 'path')
    .map(({ name, schema }) => [
      name,
      mostly(
        ids[name] ? fc.constant(ids[name]) : fitting(schema, known),
        fc.oneof(fitting(schema, known), junk),
      ),
    ]);
  // Without the prefix, "" and ".." would lead to another route.
  const segment = (value: unknown) => encodeURIComponent(textOf(value)).replace(/^\.*$/, 'x$&');
  return fc
    .record(Object.fromEntries(values))
    .map((given) => path.replace(/\{(\w+)\}/g, (_, name) => segment(given[name])));
}

function queriesFor({ parameters }, example: Example): Arbitrary<string> {
  // A long poll would spend the test's time waiting.
  const declared = parameters.filter((parameter) => parameter.in === 'query' && parameter.name !== 'wait');
  const fixed = parameters.some(({ name }) => name === 'wait') ? { wait: 0 } : {};
  const known = Object.fromEntries(new URLSearchParams(example.query));
  const valid = objects(
    {
      properties: Object.fromEntries(declared.map(({ name, schema }) => [name, schema])),
      required: declared.filter(({ name, required }) => required && !(name in known)).map(({ name }) => name),
    },
    Object.values(example.ids),
  ).map((query) => ({ ...known, ...query }));
  const broken = valid.chain((query) =>
    Object.keys(query).length > 0 ? spoiled(query) : fc.constant({ unknown: 1 }),
  );
  return mostly(valid, broken).map((query) => {
    const entries = Object.entries({ ...(typeof query === 'object' && query), ...fixed });
    return String(new URLSearchParams(entries.map(([name, value]) => [name, textOf(value)])));
  });
}

function bodiesFor({ requestBody }, { ids, body }: Example): Arbitrary<unknown> {
  if (!requestBody) return fc.constant(undefined);
  const [{ schema }] = Object.values(requestBody.content);
  const known = Object.values(ids);
  const valid = fitting(schema, known);

  if (Buffer.isBuffer(body)) {
    const at = fc.nat(body.length - 1);
    const changed = fc
      .tuple(at, fc.nat(255))
      .map(([index, byte]) => Buffer.from(body).fill(byte, index, index + 1));
    return fc.oneof(
      valid,
      changed,
      at.map((length) => body.subarray(0, length)),
    );
  }
  const varied =
    body && schema.properties
      ? objects({ ...schema, required: [] }, known).map((fields) => ({ ...body, ...fields }))
      : valid;
  return fc.oneof(valid, varied, varied, varied.chain(spoiled));
}
