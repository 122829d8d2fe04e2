/** At least 8 characters, among them a letter, a digit, and one that is neither. */
export function isStrongPassword(password: string): boolean {
  return [...password].length >= 8 && [/\p{L}/u, /\d/, /[^\p{L}\d]/u].every((kind) => kind.test(password));
}
