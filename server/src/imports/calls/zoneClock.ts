import { Temporal } from 'temporal-polyfill';
import { invalid } from '../../core/http/Problem';

const localTime = /^((?:19|20)\d\d-\d\d-\d\d) (\d\d):([0-5]\d):([0-5]\d)(?:\.\d+)?$/;
const mostDaysKept = 5000;

/** Reads a switch's times in its zone. One that happens twice, as summer time ends, is taken as the first. */
export function zoneClock(zone: string, onRepeatedHour: () => void): (text: string, column: string) => Date {
  // Asking the zone about each of a million times would take longer than all the rest.
  const midnights = new Map<string, number | null>();

  /** When the day began, or null if the clocks changed during it. */
  function midnightOf(day: string): number | null {
    const known = midnights.get(day);
    if (known !== undefined) return known;
    const start = Temporal.PlainDate.from(day).toZonedDateTime(zone);
    if (midnights.size >= mostDaysKept) midnights.clear();
    const midnight = start.hoursInDay === 24 ? start.epochMilliseconds : null;
    midnights.set(day, midnight);
    return midnight;
  }

  function onChangeDay(time: Temporal.PlainDateTime, column: string): Date {
    const first = time.toZonedDateTime(zone, { disambiguation: 'earlier' });
    if (!first.toPlainDateTime().equals(time))
      throw invalid({ [column]: `The clocks of ${zone} skipped this time. Is that the switch's zone?` });
    if (!first.equals(time.toZonedDateTime(zone, { disambiguation: 'later' }))) onRepeatedHour();
    return new Date(first.epochMilliseconds);
  }

  return (text, column) => {
    const [, day = '', hour, minute, second] = localTime.exec(text) ?? [];
    try {
      if (Number(hour) < 24) {
        const midnight = midnightOf(day);
        if (midnight === null)
          return onChangeDay(Temporal.PlainDateTime.from(`${day}T${hour}:${minute}:${second}`), column);
        return new Date(midnight + ((Number(hour) * 60 + Number(minute)) * 60 + Number(second)) * 1000);
      }
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    throw invalid({
      [column]: `"${text}" is not a time such as 2026-03-01 14:05:09. Import the file as the switch wrote it.`,
    });
  };
}
