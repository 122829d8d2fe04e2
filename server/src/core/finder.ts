/** A way to find each of these rows by its id, in whatever case a caller has written that. */
export function finder<Row extends { id: string }>(rows: Row[], missing: () => Error): (id: string) => Row {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = byId.get(id.toLowerCase());
    if (row) return row;
    throw missing();
  };
}
