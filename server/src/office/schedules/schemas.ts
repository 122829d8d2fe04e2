import { limits, officeLimits, usHolidays, weekdays } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, oneOf, partial, text } from '../../core/schema';
import { Destination } from '../../destinations/schema';

const time = '([01][0-9]|2[0-3]):[0-5][0-9]';

const required = {
  name: text(limits.name),
  hours: Type.Array(
    object({
      day: oneOf(weekdays),
      from: Type.String({ pattern: `^${time}$`, examples: ['08:00'] }),
      to: Type.String({
        pattern: `^(${time}|24:00)$`,
        description: 'If it is not after `from`, on the next day',
      }),
    }),
    { maxItems: officeLimits.hours },
  ),
  open: Destination,
  closed: Destination,
};

const optional = {
  timezone: Type.String({ format: 'time-zone', description: "The customer's, unless given" }),
  holidays: Type.Array(
    object({ date: Type.String({ format: 'date' }), name: Type.Optional(text(limits.name)) }),
    {
      maxItems: officeLimits.holidays,
    },
  ),
  us_holidays: Type.Array(oneOf(usHolidays), {
    uniqueItems: true,
    description: 'Kept every year. A federal one on a weekend is also kept on the weekday beside it',
  }),
  holiday: nullable({ ...Destination, description: 'Null where calls go to `closed` on holidays too' }),
  closed_now: Type.Boolean({ description: 'Closed for the rest of today, whatever its hours' }),
};

export const Schedule = object({
  ...entity,
  customer_id: id(),
  ...required,
  ...optional,
  code: Type.Integer({ description: 'A phone dials *28 and this to close it for the day, or open it again' }),
});

export const NewSchedule = object({ ...required, ...partial(optional).properties });
export type NewSchedule = Static<typeof NewSchedule>;
export const ScheduleChanges = partial({ ...required, ...optional });
export type ScheduleChanges = Static<typeof ScheduleChanges>;

export const { hours: Hours } = required;
export const { us_holidays: UsHolidays } = optional;
