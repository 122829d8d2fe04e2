import { unusualCalling } from '@patchbay/shared-api/rules';

const { leastMinutes, timesUsual, usualDays } = unusualCalling;

/** One customer's international calling. */
export interface CallingAbroad {
  minutesToday: number;
  /** In all of the `usualDays` before today. */
  minutesBefore: number;
  /** How long they had been a customer when today began. Negative if they joined today. */
  daysAsCustomer: number;
}

/** The daily average. Days before they joined are left out, or a new customer's every day would stand out. */
export function usualMinutes({ minutesBefore, daysAsCustomer }: CallingAbroad): number {
  return minutesBefore / Math.min(Math.max(Math.ceil(daysAsCustomer), 1), usualDays);
}

/** The floor keeps one long call to a relative from looking like a stolen password. */
export function isUnusual(calling: CallingAbroad): boolean {
  return calling.minutesToday >= leastMinutes && calling.minutesToday >= timesUsual * usualMinutes(calling);
}
