interface Person {
  first_name: string;
  email: string;
}

/** Staff often replace someone who has left by typing over them. A marriage or a new mail domain keeps the first name. */
export function isAnotherPerson(before: Person, after: Person): boolean {
  const differs = (one: string, other: string): boolean =>
    one.trim().localeCompare(other.trim(), 'en', { sensitivity: 'base' }) !== 0;
  return differs(before.email, after.email) && differs(before.first_name, after.first_name);
}
