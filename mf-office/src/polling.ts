/** Phones register and calls come in their own time. A hidden tab does not poll. */
export const polling = { refetchInterval: 5000 };
