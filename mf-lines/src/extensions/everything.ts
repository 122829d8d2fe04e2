/** The largest page that the API gives, for choices and tables that are about one customer. */
export const everything = { limit: 1000 } as const;
