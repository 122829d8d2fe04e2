import { Type, type Static } from 'typebox';
import type { JsonObject } from '../core/database/tables.generated';
import { createAjv } from '../core/http/validation';
import { invalid } from '../core/http/Problem';
import { oneOf } from '../core/schema';

export const RemoteName = Type.String({ pattern: '^mf-[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 60 });
export const Version = Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+[\\w.+-]*$', maxLength: 80 });

const Names = Type.Array(Type.String());
const Role = oneOf(['staff', 'enduser']);
/** A path of the portal, and not `//host`. */
const Path = Type.String({ pattern: '^/[^/\\\\]' });
const Label = Type.Record(Type.String(), Type.String());
const needs = { needs: Type.Optional(Type.String()), edits: Type.Optional(Type.String()) };
const Query = Type.Object({ path: Path, params: Type.Unsafe<JsonObject>(Type.Object({})), reads: Names });

/**
 * `release.json`. Every signed-in page reads these fields, so one that is malformed would break all remotes and not
 * just its own. Fields that this server does not know pass through.
 */
const Release = Type.Object({
  format: Type.Literal(1),
  name: RemoteName,
  version: Version,
  contract: Type.String(),
  entry: Type.Object({ file: Type.String(), global: Type.String() }),
  routes: Type.Array(
    Type.Object({
      path: Path,
      role: Role,
      module: Type.String(),
      queries: Type.Optional(Type.Array(Query)),
      ...needs,
    }),
  ),
  navigation: Type.Array(
    Type.Object({
      label: Label,
      icon: Type.String(),
      to: Path,
      role: Role,
      order: Type.Number(),
      group: Type.Optional(Type.String()),
      forCustomer: Type.Optional(Path),
      holderOnly: Type.Optional(Type.Literal(true)),
      alsoAt: Type.Optional(Names),
    }),
  ),
  groups: Type.Optional(Type.Array(Type.Object({ key: Type.String(), label: Label, order: Type.Number() }))),
  slots: Type.Array(
    Type.Object({
      slot: Type.String(),
      kind: oneOf(['component', 'parcel']),
      module: Type.String(),
      role: Type.Optional(Role),
      order: Type.Optional(Type.Number()),
      ...needs,
      tab: Type.Optional(Type.Object({ key: Type.String(), label: Label })),
    }),
  ),
  modules: Type.Record(Type.String(), Type.Object({ files: Names, shellChunks: Names })),
  uses: Type.Object({ shared: Type.Record(Type.String(), Names), slots: Names, operations: Names }),
  files: Type.Record(Type.String(), Type.String()),
});
export type Release = Static<typeof Release>;

const ajv = createAjv({ allErrors: false });
const isRelease = ajv.compile<Release>(Release);

/** Refuses, with the reason, what is not a release. */
export function asRelease(value: unknown): Release {
  if (isRelease(value)) return value;
  throw invalid({ release: `${ajv.errorsText(isRelease.errors, { dataVar: 'release.json' })}.` });
}
