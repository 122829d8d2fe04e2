/** The ranges that a dashboard offers, in days up to and including today. */
export const dashboardRanges = [7, 30, 90] as const;

/** When a customer's international calling counts as far above their usual. */
export const unusualCalling = { leastMinutes: 60, timesUsual: 5, usualDays: 30 } as const;

/** A pause this long between two page views begins a new session. */
export const sessionGapMinutes = 30;

export const deviceSampleMinutes = 5;
