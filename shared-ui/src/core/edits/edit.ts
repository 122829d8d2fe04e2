/** Changes, with the values that they were based on. The server refuses them if those are no longer stored. */
export type Edit<Body> = Partial<Body> & { if_unchanged: Record<string, unknown> };

/** For each field of a body that the record holds under another name, that name. */
export type StoredAs<Stored> = Partial<Record<string, keyof Stored & string>>;

export function editOf<Stored extends object, Body extends object>(
  record: Stored,
  changes: Partial<Body>,
  storedAs: StoredAs<Stored> = {},
): Edit<Body> {
  const changed = Object.keys(changes).map((field) => storedAs[field] ?? field);
  const basis = Object.entries(record).filter(([field]) => changed.includes(field));
  return { ...changes, if_unchanged: Object.fromEntries(basis) };
}

/** `record` as it is now, if `error` says that someone else has changed it. Its embeds stay as they were. */
export function afterClash<Stored extends object>(record: Stored, error: unknown): Stored | undefined {
  const current: unknown = Object(error).current;
  return typeof current === 'object' && current !== null ? { ...record, ...current } : undefined;
}
