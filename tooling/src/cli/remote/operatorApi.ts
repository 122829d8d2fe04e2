import { connect, type Connection } from '@patchbay/server';
import type { paths } from '@patchbay/shared-api/schema';

type AnswerOf<Path extends '/operator/v1/remotes' | '/operator/v1/remote_log'> =
  paths[Path]['get']['responses'][200]['content']['application/json'];

export type Releases = AnswerOf<'/operator/v1/remotes'>;
export type Log = AnswerOf<'/operator/v1/remote_log'>;

export async function withServer<Result>(work: (server: Connection) => Promise<Result>): Promise<Result> {
  const server = await connect(process.env);
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

export function remotePath(name: string, part: string): string {
  return `/operator/v1/remotes/${encodeURIComponent(name)}/${part}`;
}
