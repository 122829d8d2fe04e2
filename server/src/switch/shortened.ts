const longestText = 255;

/** Text from a phone, as it can be stored: without NULs, and cut by character, not within a surrogate pair. */
export function shortened(text: string): string {
  return [...text.replace(/[\0\p{Surrogate}]/gu, '')].slice(0, longestText).join('');
}
