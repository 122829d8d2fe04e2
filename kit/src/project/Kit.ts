import { CommandError, reasonOf } from '../cli/CommandError';
import { answerOf, overHttp } from '../cli/Server';

/** A portal's `/kit/kit.json`. The starter that reads it may be of an earlier version, so it changes only by addition. */
export interface Kit {
  /** Patchbay's. */
  version: string;
  /** Those of a new project, by path. */
  files: Record<string, string>;
  /** Beside `kit.json`. Each name holds a hash of its content. */
  tarballs: string[];
}

/** A project keeps the tarballs in this folder, so that it installs whatever becomes of the portal. */
export const vendor = 'vendor';

export async function fetchKit(url: string): Promise<Kit & { vendored: Record<string, Buffer> }> {
  const get = async (file: string): Promise<Response> => {
    const response = await overHttp(url)('GET', `/kit/${file}`);
    if (response.ok) return response;
    throw new CommandError(`${url}/kit/${file} answered ${response.status}. Check PATCHBAY_URL.`);
  };
  const kit = await answerOf<Kit>(await get('kit.json'));
  const vendored: Record<string, Buffer> = {};
  for (const file of kit.tarballs) {
    const content = await (await get(file)).arrayBuffer().catch((error: unknown) => {
      throw new CommandError(`${file} broke off: ${reasonOf(error)}.`);
    });
    vendored[`${vendor}/${file}`] = Buffer.from(content);
  }
  return { ...kit, vendored };
}
