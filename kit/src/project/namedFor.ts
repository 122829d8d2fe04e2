import { CommandError } from '../cli/CommandError';

/** The template is a remote named "sample" that is linted and type-checked like any other, so it cannot go stale. */
export function namedFor(name: string, template: Record<string, string>): Record<string, string> {
  if (!/^mf-[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name) || name.length > 40)
    throw new CommandError(
      `"${name}" cannot name a remote. Use mf- and a short name in lower case, as in mf-reports.`,
    );
  const slug = name.replace('mf-', '');
  const words = slug.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  // A word of its own is a label, and one joined to another is part of an identifier.
  const rename = (text: string): string =>
    text.replace(/sample|Sample(\w?)/g, (found, next: string | undefined) =>
      found === 'sample' ? slug : words.join(next ? '' : ' ') + next,
    );
  return Object.fromEntries(Object.entries(template).map(([file, text]) => [rename(file), rename(text)]));
}
