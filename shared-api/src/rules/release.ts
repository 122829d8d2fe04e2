/** A release is one flat folder. */
export function isFileName(name: string): boolean {
  return /^\w[\w.-]{0,199}$/.test(name) && name !== 'release.json';
}
