/** The longest that each kind of text may be, in characters. */
export const limits = {
  email: 254,
  name: 80,
  password: 256,
  phone: 15,
  phoneExtension: 10,
  streetNumber: 20,
  streetName: 120,
  unitNumber: 20,
  postalCode: 12,
  deviceComment: 60,
  /** MACs typed by hand, with their line breaks. */
  macList: 250,
  cnam: 15,
  voicemailPin: 30,
  planDescription: 250,
  note: 2000,
} as const;

/** The most calls that a SIP trunk carries at once. */
export const maxCallPaths = 20;

/** The highest price, in cents. */
export const maxPrice = 100_000_000;

/** The most units in one tax lookup. */
export const maxTaxUnits = 10_000;

/** The highest daily cap on a customer's international minutes. */
export const mostDailyMinutes = 1_000_000;
