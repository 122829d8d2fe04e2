import type { ConfigFile } from './Setup';

/** A setting that is undefined is left out. A switch is written as 1 or 0. */
export type Values = Record<string, string | number | boolean | string[] | undefined>;

export function entriesOf(values: Values): [key: string, value: string][] {
  return Object.entries(values).flatMap(([key, value]): [string, string][] => {
    if (value === undefined) return [];
    // In a text file a line break would start another setting, and XML cannot hold the other control characters.
    return [
      [
        key,
        typeof value === 'boolean'
          ? String(Number(value))
          : String(value).replace(/[\p{Cc}\u2028\u2029\ufffe\uffff]+/gu, ' '),
      ],
    ];
  });
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escape = (text: string): string => text.replace(/[&<>"]/g, (character) => entities[character] ?? '');

/** `content` is text, or a list of elements. */
export function element(name: string, attributes: Values, content: string | string[] = ''): string {
  const written = entriesOf(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  const inner = typeof content === 'string' ? escape(content) : `\n${content.join('\n')}\n`;
  return `<${name}${written.join('')}>${inner}</${name}>`;
}

export function xmlFile(root: string): ConfigFile {
  return { contentType: 'application/xml', content: `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n` };
}

/** The keys of one account, where `{}` stands for its number. */
export function numbered(number: number, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key.replace('{}', String(number)), value]),
  );
}

export function merged(parts: Values[]): Values {
  return Object.assign({}, ...parts);
}
