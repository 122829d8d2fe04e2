import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';

const Names = Type.Array(Type.String());

/** As much of `release.json` as every page depends on. The rest passes through to the shell. */
const Release = Type.Object({
  format: Type.Literal(1),
  name: Type.String(),
  version: Type.String(),
  entry: Type.Object({ file: Type.String() }),
  routes: Type.Array(Type.Object({ path: Type.String(), role: Type.String(), module: Type.String() })),
  navigation: Type.Array(Type.Object({})),
  slots: Type.Array(Type.Object({})),
  modules: Type.Record(Type.String(), Type.Object({ files: Names, shellChunks: Names })),
  files: Type.Record(Type.String(), Type.String()),
});
export type Release = Static<typeof Release>;

const ajv = new Ajv();
const isRelease = ajv.compile<Release>(Release);

/** Throws, with the reason, unless `json` is a release of the remote `name`. */
export function parseRelease(name: string, json: string): Release {
  const release: unknown = JSON.parse(json);
  if (!isRelease(release)) throw new Error(ajv.errorsText(isRelease.errors, { dataVar: 'release.json' }));
  if (release.name !== name) throw new Error(`release.json is that of ${release.name}.`);
  return release;
}
