import { connect, type Connection } from '@patchbay/server';
import type { paths } from '@patchbay/shared-api/schema';

type AnswerOf<
  Path extends
    `/operator/v1/${'remotes' | 'remote_log' | 'partners' | 'unproven_numbers' | 'hosts' | 'switches' | `remotes/{remote}/${'errors' | 'source_maps'}`}`,
> = paths[Path]['get']['responses'][200]['content']['application/json'];

export type Releases = AnswerOf<'/operator/v1/remotes'>;
export type Log = AnswerOf<'/operator/v1/remote_log'>;
export type Errors = AnswerOf<'/operator/v1/remotes/{remote}/errors'>;
export type SourceMaps = AnswerOf<'/operator/v1/remotes/{remote}/source_maps'>;
export type Partners = AnswerOf<'/operator/v1/partners'>;
export type UnprovenNumbers = AnswerOf<'/operator/v1/unproven_numbers'>;
export type Hosts = AnswerOf<'/operator/v1/hosts'>;
export type Switches = AnswerOf<'/operator/v1/switches'>;
export type NewPartner =
  paths['/operator/v1/partners']['post']['responses'][201]['content']['application/json'];

export const whereCommandsGo = `Commands go to the server at PATCHBAY_URL, with PATCHBAY_TOKEN. Without that they use the server
that runs on PATCHBAY_DATA_DIR, or else open the database themselves.`;

export async function withServer<Result>(
  work: (server: Connection) => Promise<Result>,
  options?: Parameters<typeof connect>[1],
): Promise<Result> {
  const server = await connect(process.env, options);
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

export function remotePath(name: string, part: string): string {
  return `/operator/v1/remotes/${encodeURIComponent(name)}/${part}`;
}
