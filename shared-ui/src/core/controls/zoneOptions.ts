import type { Option } from './inputs';

/** The browser's list leaves out UTC and older names such as US/Central, one of which may be `chosen`. */
export function zoneOptions(chosen: string): Option[] {
  const zones = new Set([chosen || 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')].sort());
  return [...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}
