import { Type, type Static } from 'typebox';
import { object, oneOf, timestamp } from '../../core/schema';
import { RemoteName, Version } from '../release';

const Kind = oneOf(['load', 'render', 'handler', 'promise']);

const Frames = Type.Array(
  object({
    file: Type.String({ maxLength: 200 }),
    line: Type.Integer({ minimum: 1, maximum: 1e8 }),
    column: Type.Integer({ minimum: 1, maximum: 1e8 }),
  }),
  {
    maxItems: 20,
    description: "Those of the stack's places that are in the release's own files, innermost first",
  },
);

export const Use = object({ name: RemoteName, version: Version });
export type Use = Static<typeof Use>;

export const Failure = object({
  ...Use.properties,
  kind: Kind,
  message: Type.String({
    maxLength: 500,
    description: "Only its words that are in the release's code are kept",
  }),
  route: Type.Optional(Type.String({ maxLength: 200, description: 'A pattern, such as /customer/:id' })),
  frames: Type.Optional(Frames),
  during_outage: Type.Optional(Type.Boolean({ description: 'It then does not count against the release' })),
});
export type Failure = Static<typeof Failure>;

export const FailureGroup = object({
  version: Type.String(),
  kind: Kind,
  message: Type.String(),
  frames: Frames,
  routes: Type.Array(Type.String()),
  users: Type.Integer(),
  users_in_outage: Type.Integer({ description: 'Those of them for whom an outage may have been the cause' }),
  last_at: timestamp(),
});
export type FailureGroup = Static<typeof FailureGroup>;
