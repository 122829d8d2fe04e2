/** A hidden tab does not poll. */
export const polling = { refetchInterval: 5000, staleTime: 0 };
