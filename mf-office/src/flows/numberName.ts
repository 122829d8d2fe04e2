import type { PhoneNumber } from '@patchbay/shared-api';

/** With what it leads to, where that has a name. */
export function numberName({ number_display, destination, extension_name, line_label }: PhoneNumber): string {
  return [
    ...new Set([number_display, destination?.name ?? extension_name ?? line_label].filter(Boolean)),
  ].join(' · ');
}
