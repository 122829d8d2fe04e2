import type { Transact } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import type { Offload } from '../core/workers/FileWorkers';
import { asRelease } from './release';
import { refuseReusedVersion, storeRelease } from './releases';
import { releaseTask } from './releaseTask';
import { checkAndSave, faultsInFit, lockRemotes, refuseFaults, rolloutOf } from './remotes';
import { released } from './rollout';
import type { Upload } from './schemas';
import type { Unpacked } from './unpackRelease';

/** Stores a release and makes it live in one transaction, or with `check` only says whether it could. */
export async function publish(
  transact: Transact,
  offload: Offload,
  name: string,
  upload: Upload,
): Promise<void> {
  const release = asRelease(upload.release);
  if (release.name !== name)
    throw invalid({ release: `This is a release of ${release.name}, not of ${name}.` });
  const url = upload.url === undefined ? null : folderUrl(upload.url);
  const unpack = (compresses: boolean): Promise<Unpacked> =>
    offload.run(releaseTask, { release, files: upload.files, compresses });

  const { faults: fileFaults } = await unpack(false);
  await transact(async (tx) => {
    refuseFaults(release, [...(await faultsInFit(tx, release)), ...fileFaults]);
    await refuseReusedVersion(tx, release);
    released(await rolloutOf(tx, name), release.version, upload.percent);
  });
  if (upload.check) return;

  const { encoded } = await unpack(true);
  await transact(async (tx) => {
    await lockRemotes(tx);
    await storeRelease(tx, release, encoded, { origin: 'published', url });
    const before = await rolloutOf(tx, name);
    await checkAndSave(tx, before, released(before, release.version, upload.percent), 'publish');
  });
}

/** It goes into the content security policy, where a space, a comma or a semicolon would start something else. */
export function folderUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:\/\/[\w.-]+(:\d+)?\/[\w./@~%+-]*$/.test(url.href))
    throw invalid({ url: "Must be the http:// or https:// address of the release's folder, with no query." });
  return url.href.replace(/\/?$/, '/');
}
