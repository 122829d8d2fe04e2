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

interface Ringing {
  endpoint: string;
  /** Whether Asterisk has put the address that the phone registered from in place of the one that it stated. */
  rewritesContact: boolean;
}

/**
 * An account's contacts, as Asterisk lists them for dialing. A phone chooses its contact. An ampersand in it would have
 * something else dialed too, and a number at a carrier that knows the switch by its address would be called for free.
 */
export function contactsOf(account: string, listed: string, { endpoint, rewritesContact }: Ringing): string {
  const own = `PJSIP/${account}/`;
  return listed
    .split('&')
    .flatMap((contact) => (contact.startsWith(own) ? contact.slice(own.length) : []))
    .filter((uri) => /^sips?:[\w.+*~%!:;=@[\]-]+$/.test(uri) && !/;maddr=/i.test(uri))
    .map((uri) => (rewritesContact ? uri : uri.replace(/:(.*@)?/, `:${account}@`)))
    .map((uri) => `PJSIP/${endpoint}/${uri}`)
    .join('&');
}
