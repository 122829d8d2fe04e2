import type { Transact } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import type { Offload } from '../core/workers/FileWorkers';
import { createPreview } from './previews';
import { asRelease } from './release';
import { findRelease, refuseReusedVersion, storeRelease } from './releases';
import { releaseTask } from './releaseTask';
import { checkAndSave, faultsInFit, lockRemotes, refuseFaults, rolloutOf } from './remotes';
import { released } from './rollout';
import type { Upload } from './schemas';
import { storeSourceMaps } from './sourceMaps';
import type { Unpacked } from './unpackRelease';

/** Stores a release and makes it live in one transaction, or with `check` only says whether it could. A preview gives its path. */
export async function publish(
  transact: Transact,
  offload: Offload,
  name: string,
  upload: Upload,
): Promise<string | undefined> {
  const release = asRelease(upload.release);
  if (release.name !== name)
    throw invalid({ release: `This is a release of ${release.name}, not of ${name}.` });
  if (upload.preview && (upload.url !== undefined || upload.percent !== undefined))
    throw invalid({
      preview:
        'A preview is no canary, and is served by the portal itself. Leave the share and the address out.',
    });
  const url = upload.url === undefined ? null : folderUrl(upload.url);
  const unpack = (compresses: boolean): Promise<Unpacked> =>
    offload.run(releaseTask, { release, files: upload.files, compresses });

  const { faults: fileFaults } = await unpack(false);
  await transact(async (tx) => {
    refuseFaults(release, [...(await faultsInFit(tx, release)), ...fileFaults]);
    await refuseReusedVersion(tx, release);
    released(await rolloutOf(tx, name), release.version, upload.percent);
  });
  if (upload.check) return undefined;

  const { encoded } = await unpack(true);
  const maps = Object.entries(upload.maps ?? {}).map(
    ([file, text]) => [file, Buffer.from(text, 'base64')] as const,
  );
  return transact(async (tx) => {
    await lockRemotes(tx);
    // To preview a release that users already get must not change where they get it from.
    const kept = upload.preview ? await findRelease(tx, name, release.version) : undefined;
    const origin = kept?.origin === 'bundled' ? 'bundled' : 'published';
    await storeRelease(tx, release, encoded, { origin, url: kept?.url ?? url });
    await storeSourceMaps(tx, release, new Map(maps));
    if (upload.preview) return createPreview(tx, release);
    const before = await rolloutOf(tx, name);
    await checkAndSave(tx, before, released(before, release.version, upload.percent), 'publish');
    return undefined;
  });
}

/** It goes into the content security policy, where a space, a comma or a semicolon would start something else. */
function folderUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:\/\/[\w.-]+(:\d+)?\/[\w./@~%+-]*$/.test(url.href))
    throw invalid({ url: "Must be the http:// or https:// address of the release's folder, with no query." });
  return url.href.replace(/\/?$/, '/');
}
