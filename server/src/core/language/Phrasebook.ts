/** `{0}` is a value, which stays as it is. In a translation, `{0:text}` is a value that is translated in its turn. */
const placeholder = /\{(\d+)(:text)?\}/g;

interface Pattern {
  /** The English between its values. */
  parts: string[];
  translation: string;
}

/**
 * Translates finished English. A message is often made in one process, stored, and read later by people of several
 * languages, so it is kept as its sentence and put into the reader's words on the way out.
 */
export class Phrasebook {
  private readonly exact: Map<string, string>;
  private readonly patterns: Pattern[];

  constructor(entries: Record<string, string>) {
    this.exact = new Map(Object.entries(entries));
    this.patterns = Object.entries(entries)
      .map(([english, translation]) => ({ parts: english.split(/\{\d+\}/), translation }))
      .filter(({ parts }) => parts.length > 1)
      // The one that says most wins, where several fit.
      .sort((a, b) => b.parts.join('').length - a.parts.join('').length);
  }

  has(english: string): boolean {
    return this.exact.has(english);
  }

  /** For a label. What it does not know stays as it is. */
  word(english: string): string {
    return this.exact.get(english) ?? english;
  }

  /** For one message, or for several in a row. */
  message(english: string): string {
    const sentences = english.split(/(?<=[.?]) (?=[A-Z"+(\d])/);
    const translated: string[] = [];
    while (sentences.length > 0) translated.push(this.takeLongest(sentences));
    return translated.join(' ');
  }

  /** Takes the most sentences that are one message, or else the first as it is. */
  private takeLongest(sentences: string[]): string {
    for (let count = Math.min(sentences.length, longestMessage); count > 0; count--) {
      const known = this.whole(sentences.slice(0, count).join(' '));
      if (known === undefined) continue;
      sentences.splice(0, count);
      return known;
    }
    return sentences.shift() ?? '';
  }

  private whole(english: string): string | undefined {
    const known = this.exact.get(english);
    if (known !== undefined) return known;
    for (const { parts, translation } of this.patterns) {
      const values = valuesIn(english, parts);
      if (!values) continue;
      return translation.replace(placeholder, (_, index: string, isText?: string) => {
        const value = values[Number(index)] ?? '';
        return isText ? this.message(value) : value;
      });
    }
    return undefined;
  }
}

/** In sentences, counting those that a full stop in a name seems to end. */
const longestMessage = 8;

/** What stands between the parts, if the text is made of them. It reads the text once, whatever a user put in it. */
function valuesIn(text: string, [opening = '', ...rest]: string[]): string[] | undefined {
  if (!text.startsWith(opening)) return undefined;
  const values: string[] = [];
  let from = opening.length;
  for (const [index, part] of rest.entries()) {
    const at = index === rest.length - 1 ? text.length - part.length : text.indexOf(part, from);
    if (at < from || !text.startsWith(part, at)) return undefined;
    values.push(text.slice(from, at));
    from = at + part.length;
  }
  return values;
}
