import ts from 'typescript';

export interface Texts {
  [key: string]: string | Texts;
}

const pluralSuffix = /_(zero|one|two|few|many|other)$/;

/**
 * The dotted keys of a locale file that no source uses. A key is used by a string that spells it, or by a
 * template that fits it and names its group: `status.${status}`. `sources` holds each file's code by its name.
 */
export function unusedKeys(texts: Texts, sources: Record<string, string>): string[] {
  const literals = new Set<string>();
  const templates: RegExp[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) literals.add(node.text);
    if (ts.isTemplateExpression(node) && node.head.text.includes('.')) templates.push(patternOf(node));
    node.forEachChild(visit);
  };
  for (const [name, code] of Object.entries(sources))
    visit(ts.createSourceFile(name, code, ts.ScriptTarget.Latest));

  const isUsed = (key: string): boolean =>
    literals.has(key) || templates.some((template) => template.test(key));
  return entriesOf(texts)
    .map(([key]) => key)
    .filter((key) => !isUsed(key) && !isUsed(key.replace(pluralSuffix, '')));
}

/** Each text, with its dotted key. */
export function entriesOf(texts: Texts, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : entriesOf(value, `${prefix}${key}.`),
  );
}

/** A placeholder stands for one segment, so that `list.${name}` does not vouch for all that is under `list`. */
function patternOf({ head, templateSpans }: ts.TemplateExpression): RegExp {
  const fixed = [head, ...templateSpans.map(({ literal }) => literal)];
  return new RegExp(`^${fixed.map(({ text }) => text.replace(/\W/g, '\\$&')).join('[^.]+')}$`);
}
