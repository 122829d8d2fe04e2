/** In whole percent. Null where there was nothing to compare with. */
export function percentChange(now: number, before: number): number | null {
  // Adding zero turns the -0 of a small fall into 0.
  return before === 0 ? null : Math.round(((now - before) / before) * 100) + 0;
}
