/** As `2:05`. */
export function minutes(seconds: number | null): string | null {
  return seconds === null ? null : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
