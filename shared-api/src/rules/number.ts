/** US rules keep a disconnected number from a new subscriber for this long. */
export const agingDays = 45;
