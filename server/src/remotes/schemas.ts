import { Type, type Static } from 'typebox';
import { nullable, object, oneOf, timestamp } from '../core/schema';

export const Percent = Type.Integer({
  minimum: 0,
  maximum: 100,
  description: 'The share of users who get it',
});

export const SourceMaps = Type.Unsafe<Record<string, string>>({
  type: 'object',
  additionalProperties: { type: 'string' },
  maxProperties: 2000,
  description:
    "Each script's source map, by the script's name, with gzip and in base64. No browser is given them",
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
  maps: Type.Optional(SourceMaps),
  percent: Type.Optional(Percent),
  preview: Type.Optional(Type.Boolean({ description: 'Only staff who open the link in the answer get it' })),
  check: Type.Optional(Type.Boolean({ description: 'Refuses what it would refuse, and changes nothing' })),
});
export type Upload = Static<typeof Upload>;

const ReleaseState = object({
  name: Type.String(),
  version: Type.String(),
  state: oneOf(['live', 'canary', 'previous', 'preview', 'kept', 'disabled']),
  share: Percent,
  origin: Type.String({ description: '`bundled` with a server, or `published`' }),
  url: nullable(Type.String()),
  size: Type.Integer({ description: 'Of all its files, in bytes of brotli' }),
  created_at: timestamp(),
  users: Type.Integer({ description: 'How many have loaded it, or tried to' }),
  load_failures: Type.Integer({ description: 'How many users could not load it' }),
  render_failures: Type.Integer({ description: 'For how many it threw while rendering' }),
  other_failures: Type.Integer({ description: 'For how many it threw in a handler or a promise' }),
  last_failure: nullable(Type.String()),
  withdrawn_for: Type.Array(Type.String(), {
    description: 'The resellers whose users get the release before it',
  }),
});
export type ReleaseState = Static<typeof ReleaseState>;

export const ReleaseStates = object({ data: Type.Array(ReleaseState) });

export const Published = object({ ...ReleaseStates.properties, preview_url: Type.Optional(Type.String()) });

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
