// Values for a JSON schema: those that fit it, and those that are wrong in one place.
import fc, { type Arbitrary } from 'fast-check';

/** Text that fits most schemas, and that something further on may trip over. */
const awkward = [
  ...[
    '',
    ' ',
    '0',
    '-1',
    '1e9',
    '99999999999999999999',
    'null',
    '%',
    '_',
    '\\',
    "'",
    '"',
    '<b>',
    '=1+1',
    'a\r\nb',
    '😀',
    'İß',
  ],
  ...[
    '2125550100',
    '+442079460000',
    '911',
    '0004F2AABBCC',
    'US',
    'TX',
    '78701',
    '101',
    'https://files.example/a',
  ],
  ...[
    'in:',
    'in:a,b',
    'between:1',
    'between:1,2',
    'gt:1e400',
    'lt:2147483648',
    'on:2026-02-30',
    'after:0000-01-01',
    'contains:%',
    'present',
  ],
];

const byFormat: Record<string, string[]> = {
  date: ['2026-03-08', '0001-01-01', '0000-01-01', '9999-12-31'],
  'date-time': [
    '2026-03-08T07:30:00Z',
    '2099-01-01T00:00:00+14:00',
    '0000-01-01T00:00:00Z',
    '9999-12-31T23:59:59-23:59',
    '2016-12-31T23:59:60Z',
  ],
  email: ['ada@mail.example', "o'hara+1@mail.example", 'ADA@MAIL.EXAMPLE'],
  'time-zone': ['UTC', 'America/Chicago', 'Asia/Kathmandu', 'Pacific/Kiritimati'],
  'strong-password': ['Correct-horse1'],
};

export const junk: Arbitrary<unknown> = fc.oneof(
  fc.constantFrom(
    null,
    true,
    -1,
    0.5,
    2 ** 31,
    2 ** 53,
    1e308,
    '\0',
    '\ud800',
    'x'.repeat(20_000),
    [],
    [[]],
    {},
    ...awkward,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** `ids` are those of things that exist, which is how a request gets past the look-ups and into the rules. */
export function fitting(schema, ids: string[]): Arbitrary<unknown> {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((choice) => fitting(choice, ids)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Array.isArray(schema.type))
    return fc.oneof(...schema.type.map((type) => fitting({ ...schema, type }, ids)));

  switch (schema.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number':
      return numbers(schema);
    case 'string':
      return texts(schema, ids);
    case 'array':
      return fc.array(fitting(schema.items, ids), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.max(schema.minItems ?? 0, Math.min(schema.maxItems ?? 3, 3)),
      });
    case 'object':
      return objects(schema, ids);
    default:
      return junk;
  }
}

/** The value, with one part of it replaced. */
export function spoiled(value: unknown): Arbitrary<unknown> {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0) return junk;
  const replacePart = fc
    .constantFrom(...keys)
    .chain((key) =>
      spoiled(value[key]).map((part) =>
        Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part }),
      ),
    );
  return fc.oneof({ weight: 9, arbitrary: replacePart }, { weight: 1, arbitrary: junk });
}

function numbers({
  minimum = Number.MIN_SAFE_INTEGER,
  maximum = Number.MAX_SAFE_INTEGER,
}): Arbitrary<number> {
  const [min, max] = [Math.ceil(minimum), Math.floor(maximum)];
  const small = Math.min(Math.max(min, 0), max);
  return fc.oneof(
    fc.constantFrom(min, max),
    fc.integer({ min: small, max: Math.min(max, small + 5) }),
    fc.integer({ min, max }),
  );
}

function texts({ format, pattern, minLength = 0, maxLength = 200 }, ids: string[]): Arbitrary<unknown> {
  if (format === 'binary') return fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes));
  if (format === 'uuid') return fc.constantFrom(...ids);
  if (format) return fc.constantFrom(...byFormat[format]);
  if (pattern && pattern !== '\\S')
    return fc.stringMatching(new RegExp(pattern)).map((text) => text.slice(0, maxLength));
  return fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...awkward) },
    { weight: 1, arbitrary: fc.constant('ñ'.repeat(maxLength)) },
    {
      weight: 2,
      arbitrary: fc.string({ unit: 'grapheme', minLength, maxLength: Math.min(maxLength, minLength + 12) }),
    },
  );
}

/** With at most two of the optional fields, since one that is refused would hide what the others do. */
export function objects(
  { properties = {}, required = [], additionalProperties },
  ids: string[],
): Arbitrary<object> {
  if (typeof additionalProperties === 'object')
    return fc.dictionary(fc.constantFrom(...awkward), fitting(additionalProperties, ids), { maxKeys: 2 });
  const optional = Object.keys(properties).filter((name) => !required.includes(name));
  return fc
    .subarray(optional, { maxLength: Math.min(2, optional.length) })
    .chain((chosen) =>
      fc.record(
        Object.fromEntries([...required, ...chosen].map((name) => [name, fitting(properties[name], ids)])),
      ),
    );
}
