let chosen: string | null = null;
let ofDevice: string | undefined;

/** For the shell, which knows the user's choice. Null follows the device. */
export function setViewerTimeZone(zone: string | null): void {
  chosen = zone;
}

/** The zone in which times are shown and dates are filtered. */
export function viewerTimeZone(): string {
  return chosen ?? (ofDevice ??= new Intl.DateTimeFormat().resolvedOptions().timeZone);
}
