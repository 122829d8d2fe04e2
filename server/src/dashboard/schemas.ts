import { dashboardRanges } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf, timestamp } from '../core/schema';

const date = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d$', description: 'A day in the zone of `tz`' });

export const ZoneQuery = object({
  tz: Type.Optional(
    Type.String({ format: 'time-zone', description: 'The zone of days and hours. UTC unless given' }),
  ),
});

export const RangeQuery = object({
  ...ZoneQuery.properties,
  days: Type.Unsafe<number>({
    type: 'integer',
    enum: dashboardRanges,
    description: 'How many days, up to and including today',
  }),
});

export const CallsPerDay = object({
  from: date,
  to: date,
  days: Type.Array(object({ date, total: Type.Integer() })),
  total: Type.Integer(),
  inbound: Type.Integer(),
  outbound: Type.Integer(),
  local: Type.Integer(),
  missed: Type.Integer(),
});
export type CallsPerDay = Static<typeof CallsPerDay>;

export const UnusualCallers = object({
  date,
  data: Type.Array(
    object({
      customer_id: id(),
      customer_name: Type.String(),
      calls_today: Type.Integer(),
      minutes_today: Type.Integer(),
      usual_minutes: Type.Integer({ description: 'Their daily average before today' }),
    }),
  ),
});
export type UnusualCallers = Static<typeof UnusualCallers>;

export const Activity = object({
  hours: Type.Array(object({ start: timestamp(), total: Type.Integer() }), {
    description: 'The calls that began in each of the last 24 hours, of which the last is under way',
  }),
  device_samples: Type.Array(object({ taken_at: timestamp(), registered: Type.Integer() }), {
    description: 'Those of the last 24 hours. There are none for a time when no server ran',
  }),
  live_calls: Type.Array(
    object({
      id: id(),
      start_time: timestamp(),
      is_answered: Type.Boolean(),
      direction: oneOf(['inbound', 'outbound', 'local']),
      from_number: nullable(Type.String()),
      to_number: nullable(Type.String()),
      customer_name: nullable(Type.String()),
    }),
    { description: 'The newest ten' },
  ),
});
export type Activity = Static<typeof Activity>;

const Usage = object({
  sessions: Type.Integer(),
  page_views: Type.Integer(),
  pages_per_session: nullable(Type.Number()),
  average_seconds: nullable(Type.Integer({ description: "From a session's first page view to its last" })),
});
export type Usage = Static<typeof Usage>;

export const Analytics = object({
  ...Usage.properties,
  days: Type.Array(object({ date, ...Usage.properties }), {
    description: 'A session counts whole on the day when it began',
  }),
  top_routes: Type.Array(object({ route: Type.String(), page_views: Type.Integer() })),
});
export type Analytics = Static<typeof Analytics>;

export const PageView = object({
  route: Type.String({
    maxLength: 100,
    // Words and parameter names only, which leaves no room for an id, a number or a query.
    pattern: '^(/([a-z][a-z_-]*\\d{0,3}|:[A-Za-z_]+\\??|\\*))+$',
    description: "The route's template, without its values",
    examples: ['/customer/:id'],
  }),
});
