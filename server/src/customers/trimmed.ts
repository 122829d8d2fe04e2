/** Texts without the spaces around them, which would sort a name first and reach the carrier in an address. */
export function trimmed<Fields extends object>(fields: Fields): Fields {
  const texts = Object.entries(fields).flatMap(([name, value]: [string, unknown]): [string, string][] =>
    typeof value === 'string' ? [[name, value.trim()]] : [],
  );
  return { ...fields, ...Object.fromEntries(texts) };
}
