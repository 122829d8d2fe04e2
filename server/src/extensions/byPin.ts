// Bridges can be filtered and sorted by their PINs, which the database cannot read by itself.
import { sql, type RawBuilder } from 'kysely';
import type { Reader } from '../core/database/Reader';
import type { Route } from '../core/http/route';
import type { Pins } from '../core/Pins';

const setting = 'app.open_pins';

/** The PIN in `column`: open within `listableByPin`, and otherwise sealed. */
export function comparablePin(column: string): RawBuilder<string | null> {
  const stored = sql.ref(column);
  const opened = sql`(select nullif(current_setting(${sql.lit(setting)}, true), '')::jsonb)`;
  return sql`case when ${opened} is null then ${stored} else ${opened} ->> ${stored} end`;
}

/** Lends the open PINs to the statements of a request that filters or sorts by one. */
export function listableByPin(listing: Route, pins: Pins): Route {
  return {
    ...listing,
    async handle(context) {
      const { pin1, pin2, sort }: Record<string, unknown> = context.query;
      const namesPin = pin1 !== undefined || pin2 !== undefined || /pin[12]/.test(String(sort));
      return listing.handle(
        namesPin ? { ...context, reader: await withPins(context.reader, pins) } : context,
      );
    },
  };
}

async function withPins(reader: Reader, pins: Pins): Promise<Reader> {
  const bridges = await reader.selectFrom('conference_bridges').select(['id', 'pin1', 'pin2']).execute();
  const opened = bridges.flatMap(({ id, pin1, pin2 }) =>
    [pin1, pin2].filter((stored) => stored !== null).map((stored) => [stored, pins.open(stored, id)]),
  );
  return reader.withSetting(setting, JSON.stringify(Object.fromEntries(opened)));
}
