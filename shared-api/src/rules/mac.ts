/** A MAC as it is stored: twelve hex digits in upper case. Undefined if the text is not one. */
export function parseMac(text: string): string | undefined {
  const bare = text.replace(/[\s:.\p{Pd}\p{Cf}]/gu, '');
  return /^[0-9a-f]{12}$/i.test(bare) ? bare.toUpperCase() : undefined;
}

/** A stored MAC as it is shown: `80:5E:C0:00:00:01`. */
export function formatMac(mac: string): string {
  return mac.replace(/(..)(?=.)/g, '$1:');
}
