import { formatDateTime, formatNumber } from './texts/format';
import { system } from './theme/system';

/** For the shell. Does the slow parts of a first render that need no DOM: building the theme, and loading locale data. */
export function warmUp(): void {
  system.getTokenCss();
  formatNumber(0);
  formatDateTime(new Date().toISOString());
}
