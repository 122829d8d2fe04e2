import { createHash } from 'node:crypto';
import webpack, { type Compilation } from 'webpack';

/**
 * Stands in a remote's global names until its content is known. After a fallback two releases of one remote share a
 * page, and under one name each would take the other's chunks for its own.
 */
export const releaseMark = 'RELEASEMARK0';

/** Replaces the mark in every file with a hash of them all, and returns that. */
export function stampRelease(compilation: Compilation): string {
  const assets = compilation.getAssets().toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const hash = createHash('sha256');
  for (const { name, source } of assets) hash.update(name).update(source.buffer());
  // As long as the mark, so that source maps stay true.
  const stamp = hash.digest('hex').slice(0, releaseMark.length);

  for (const { name, source } of assets.filter((asset) => asset.source.buffer().includes(releaseMark))) {
    const text = source.buffer().toString().replaceAll(releaseMark, stamp);
    compilation.updateAsset(name, new webpack.sources.RawSource(text));
  }
  return stamp;
}
