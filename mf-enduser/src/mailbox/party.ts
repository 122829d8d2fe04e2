import { showNumber } from '@patchbay/shared-api/rules';

export interface Party {
  /** Their name, or else their number. Undefined when both were withheld. */
  title: string | undefined;
  /** Their number, unless that is the title. */
  detail: string | undefined;
}

/** The other end of a call or a message. */
export function partyOf(name: string | null, number: string | null): Party {
  const shown = showNumber(number) || undefined;
  return name ? { title: name, detail: shown } : { title: shown, detail: undefined };
}
