import { Type, type Static } from 'typebox';
import { nullable, object, oneOf, timestamp } from '../core/schema';
import { RemoteName, Version } from './release';

export const Percent = Type.Integer({
  minimum: 0,
  maximum: 100,
  description: 'The share of users who get it',
});

export const Upload = object({
  release: Type.Unsafe<unknown>({ type: 'object', description: 'The content of release.json' }),
  files: Type.Unsafe<Record<string, string>>({
    type: 'object',
    additionalProperties: { type: 'string' },
    maxProperties: 2000,
    description: 'By name, in base64',
  }),
  url: Type.Optional(
    Type.String({ maxLength: 500, description: 'A folder elsewhere, from which browsers load them' }),
  ),
  percent: Type.Optional(Percent),
  check: Type.Optional(Type.Boolean({ description: 'Refuses what it would refuse, and changes nothing' })),
});
export type Upload = Static<typeof Upload>;

const ReleaseState = object({
  name: Type.String(),
  version: Type.String(),
  state: oneOf(['live', 'canary', 'previous', 'kept', 'disabled']),
  share: Percent,
  origin: Type.String({ description: '`bundled` with a server, or `published`' }),
  url: nullable(Type.String()),
  size: Type.Integer({ description: 'Of all its files, in bytes of brotli' }),
  created_at: timestamp(),
  load_failures: Type.Integer({ description: 'How many users could not load it' }),
  render_failures: Type.Integer({ description: 'For how many it threw while rendering' }),
  last_failure: nullable(Type.String()),
});
export type ReleaseState = Static<typeof ReleaseState>;

export const ReleaseStates = object({ data: Type.Array(ReleaseState) });

export const LogEntries = object({
  data: Type.Array(
    object({
      created_at: timestamp(),
      name: Type.String(),
      action: Type.String(),
      detail: Type.String(),
      operator: Type.String(),
    }),
  ),
});

export const Failure = object({
  name: RemoteName,
  version: Version,
  kind: oneOf(['load', 'render']),
  message: Type.String({ maxLength: 500 }),
});
