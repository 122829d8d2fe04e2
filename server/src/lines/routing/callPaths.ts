import type { RoutingLine } from './directory';

/** A trunk carries as many calls as it has paths. Any other line carries a second one only by a feature. */
export function hasFreePath(line: RoutingLine, feature: 'call_waiting' | 'three_way_calling'): boolean {
  const extra = line.mode !== 'sip_trunk' && line.features[feature] ? 1 : 0;
  return line.calls_in_progress < line.call_paths + extra;
}
