import { Readable } from 'node:stream';
import { answerOf, overHttp, serverBehind, type Server } from '@patchbay/kit/cli/Server';
import type { AnswerOf } from '@patchbay/kit/release/operatorApi';
import { connect } from '@patchbay/server';
import type { paths } from '@patchbay/shared-api/schema';

export type Partners = AnswerOf<'/operator/v1/partners'>;
export type UnprovenNumbers = AnswerOf<'/operator/v1/unproven_numbers'>;
export type Hosts = AnswerOf<'/operator/v1/hosts'>;
export type Switches = AnswerOf<'/operator/v1/switches'>;
export type NewPartner =
  paths['/operator/v1/partners']['post']['responses'][201]['content']['application/json'];

export const whereCommandsGo = `Commands go to the server at PATCHBAY_URL, with PATCHBAY_TOKEN. Without that they use the server
that runs on PATCHBAY_DATA_DIR, or else open the database themselves.`;

export interface Connection extends Server {
  backup(): Promise<Readable>;
}

export async function withServer<Result>(
  work: (server: Connection) => Promise<Result>,
  options?: Parameters<typeof connect>[1],
): Promise<Result> {
  const reached = await connect(process.env, options);
  if ('url' in reached) {
    const { url, token } = reached;
    return work({ ...serverBehind(overHttp(url, token)), backup: () => fetchBackup(url, token) });
  }
  try {
    return await work({ ...serverBehind(reached.send), backup: reached.backup });
  } finally {
    await reached.close();
  }
}

/** It takes as long as the database is large. */
async function fetchBackup(url: string, token: string): Promise<Readable> {
  const response = await overHttp(url, token, null)('GET', '/operator/v1/backup');
  return response.ok && response.body ? Readable.from(response.body) : answerOf(response);
}
