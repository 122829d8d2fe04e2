/** The longest that each kind of text may be, in characters. */
export const limits = {
  email: 254,
  name: 80,
  password: 256,
  phone: 15,
} as const;
