export type Value = string | number | boolean | undefined;

/** One section of an Asterisk file. A setting that is undefined is left out, and a list repeats its key. */
export function section(name: string, settings: Record<string, Value | Value[]>): string {
  const lines = Object.entries(settings).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => (value === undefined ? [] : `${key} = ${written(value)}\n`)),
  );
  return `[${name}]\n${lines.join('')}\n`;
}

export function spelled(value: NonNullable<Value>): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value);
}

function written(value: NonNullable<Value>): string {
  return spelled(value)
    .replace(/[\r\n]/g, '')
    .replaceAll(';', '\\;');
}
