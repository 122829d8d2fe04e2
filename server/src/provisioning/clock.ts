import { wallClock } from '@patchbay/shared-routing';

/** When clocks change each year. `week` is 5 for a month's last, `weekday` 7 for Sunday, and `hour` what they then show. */
export interface Change {
  month: number;
  week: number;
  weekday: number;
  hour: number;
}

/** A time zone as phones take it. Offsets are in minutes east of UTC. */
export interface Clock {
  offset: number;
  summer?: { adds: number; start: Change; end: Change };
}

const [minuteMs, dayMs] = [60_000, 86_400_000];

export function clockOf(timeZone: string, year: number): Clock {
  const offsetAt = (minute: number): number => {
    const { date, time } = wallClock(timeZone, minute * minuteMs);
    return Date.parse(`${date}T${time}Z`) / minuteMs - minute;
  };
  const [january = 0, july = 0, next = 0] = [0, 6, 12].map((month) => Date.UTC(year, month) / minuteMs);
  const [atFirst, atMiddle] = [offsetAt(january), offsetAt(july)];
  if (atFirst === atMiddle) return { offset: atFirst };

  function changeBetween(early: number, late: number): Change {
    const before = offsetAt(early);
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      [early, late] = offsetAt(middle) === before ? [middle, late] : [early, middle];
    }
    const shown = new Date((late + before) * minuteMs);
    const isLast = new Date(shown.getTime() + 7 * dayMs).getUTCMonth() !== shown.getUTCMonth();
    return {
      month: shown.getUTCMonth() + 1,
      week: isLast ? 5 : Math.ceil(shown.getUTCDate() / 7),
      weekday: shown.getUTCDay() || 7,
      hour: shown.getUTCHours(),
    };
  }

  const [first, second] = [changeBetween(january, july), changeBetween(july, next)];
  const [start, end] = atFirst < atMiddle ? [first, second] : [second, first];
  return { offset: Math.min(atFirst, atMiddle), summer: { adds: Math.abs(atMiddle - atFirst), start, end } };
}

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

/** As `-6` or `+5:30`. */
export function signedHours(minutes: number): string {
  const rest = Math.abs(minutes) % 60;
  return `${minutes < 0 ? '-' : '+'}${Math.floor(Math.abs(minutes) / 60)}${rest ? `:${twoDigits(rest)}` : ''}`;
}

/** As the TZ variable has it, which counts west. */
export function posixZone({ offset, summer }: Clock): string {
  const standard = `MTZ${signedHours(-offset)}`;
  if (!summer) return standard;
  const rules = [summer.start, summer.end].map(
    ({ month, week, weekday, hour }) => `M${month}.${week}.${weekday % 7}${hour === 2 ? '' : `/${hour}`}`,
  );
  return [`${standard}MDT${signedHours(-offset - summer.adds)}`, ...rules].join();
}
