import type { paths } from '@patchbay/shared-api/schema';

/** What a route under `/operator/v1` answers to a GET. */
export type AnswerOf<Path extends keyof paths> = paths[Path] extends {
  get: { responses: { 200: { content: { 'application/json': infer Answer } } } };
}
  ? Answer
  : never;

export type Releases = AnswerOf<'/operator/v1/remotes'>;
export type Log = AnswerOf<'/operator/v1/remote_log'>;
export type Errors = AnswerOf<'/operator/v1/remotes/{remote}/errors'>;
export type SourceMaps = AnswerOf<'/operator/v1/remotes/{remote}/source_maps'>;

export function remotePath(name: string, part: string): string {
  return `/operator/v1/remotes/${encodeURIComponent(name)}/${part}`;
}
