import { dateOrders, importKinds } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { ProblemDocument } from '../core/http/Problem';
import { entity, id, nullable, object, oneOf, partial } from '../core/schema';

export const Kind = oneOf([...importKinds, 'rates']);

export const ImportOptions = partial({
  dry_run: Type.Boolean({ description: 'Checks the file and writes nothing' }),
  columns: Type.Array(Type.String({ maxLength: 40 }), {
    maxItems: 500,
    description: 'The field of each column in turn, or `-` to leave one out. Without it, the headers decide',
  }),
  update: Type.Boolean({ description: 'Gives what is here already the values in which its row differs' }),
  tz: Type.String({ format: 'time-zone', description: "The zone of the times in a switch's call file" }),
  dates: oneOf(dateOrders, { description: 'How to read a date such as 3/1/2026 in a call file' }),
  reference: Type.String({
    pattern: '^[\\w-]{1,64}$',
    description: 'A name of your choice, by which to follow the import in `GET /v2/imports`',
  }),
});
export type ImportOptions = Static<typeof ImportOptions>;

const { dry_run, columns, reference } = ImportOptions.properties;
export const RateImportOptions = object({
  rate_deck_id: id(),
  dry_run,
  columns,
  reference,
  dates: Type.Optional(oneOf(dateOrders, { description: 'How to read a date such as 3/1/2026' })),
  effective_from: Type.Optional(
    Type.String({
      maxLength: 40,
      description: 'A day, in UTC, or a time, for rows without one. At once, unless given',
    }),
  ),
});
export type RateImportOptions = Static<typeof RateImportOptions>;

const RowError = object({
  row: nullable(Type.Integer({ description: 'As a spreadsheet shows it. Null for the file as a whole' })),
  column: nullable(Type.String({ description: "The column's header" })),
  message: Type.String(),
});
export type RowError = Static<typeof RowError>;

const PreviewRow = object({
  row: Type.Integer(),
  outcome: oneOf(['new', 'existing', 'differs', 'updated', 'skipped', 'error']),
  values: Type.Unsafe<Record<string, string>>({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'As they were understood, by field',
  }),
});
export type PreviewRow = Static<typeof PreviewRow>;

const Difference = object({
  row: Type.Integer(),
  field: Type.String(),
  stored: Type.String({ description: 'What is here. Empty for nothing' }),
  given: Type.String({ description: 'What the row says' }),
});
export type Difference = Static<typeof Difference>;

const counts = {
  created: Type.Integer({ description: 'Rows that were written, or in a dry run would be' }),
  existing: Type.Integer({ description: 'Rows that were here already' }),
};

export const ImportReport = object({
  ...counts,
  skipped: Type.Integer({ description: 'Rows that were left out, for a reason that `notices` gives' }),
  differing: Type.Integer({
    description: 'Rows that differ from what is here. With `update` they are applied',
  }),
  differences: Type.Array(Difference, { description: 'The first 100' }),
  errors: Type.Array(RowError, { description: 'The first 100' }),
  notices: Type.Array(Type.String(), { description: 'What deserves a look, but stops nothing' }),
  columns: Type.Array(object({ header: Type.String(), field: nullable(Type.String()) })),
  preview: Type.Array(PreviewRow, { description: 'The first 25 rows' }),
});
export type ImportReport = Static<typeof ImportReport>;

export const ImportRefusal = object({ ...ProblemDocument.properties, ...ImportReport.properties });

export const ImportFields = object({
  data: Type.Array(object({ name: Type.String(), required: Type.Boolean(), example: Type.String() })),
});

export const Import = object({
  ...entity,
  ...counts,
  kind: Kind,
  dry_run: Type.Boolean(),
  reference: nullable(Type.String()),
  status: oneOf(['checking', 'writing', 'done', 'failed']),
  percent: Type.Integer({ description: 'How much of the file has been gone through' }),
});
