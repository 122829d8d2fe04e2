/** The answer of an impact route: the subjects' names, and by kind the names of what is affected. */
export function affected(
  subjects: string[],
  effects: Record<string, string[]> = {},
  { blocks = false } = {},
) {
  const tally = (names: string[]) => ({ count: names.length, names });
  return {
    subjects: tally(subjects),
    effects: Object.entries(effects).map(([kind, names]) => ({ kind, ...tally(names), blocks })),
  };
}
