// Everything from a plan or a phone passes through one of these before it reaches Asterisk, where a comma, a bracket or
// a line break would start another argument, section or command.

/** A username, a number or an id. */
export function word(text: string): string {
  return text.replace(/[^\w.+*-]/g, '');
}

/** A caller's name. */
export function displayName(text: string): string {
  return [...text.replace(/[^\p{L}\p{N} .'&-]/gu, ' ')].slice(0, 40).join('').replace(/ +/g, ' ').trim();
}
