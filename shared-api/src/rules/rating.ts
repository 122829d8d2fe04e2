export const ratingLimits = {
  /** For a minute or a call, in whole currency units. */
  rate: 1000,
  /** In seconds. */
  increment: 3600,
  /** Of a rate. A longer one is cut. */
  description: 200,
  quotedSeconds: 1_000_000,
  includedPrefixes: 500,
} as const;

/** The digits that numbers begin with, from the country code on. */
export const prefixPattern = /^[1-9]\d{0,14}$/;
