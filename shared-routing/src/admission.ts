// Who may join a bridge, and as what.
import type { RoutingBridge } from './directory';

export interface Joiner {
  /** A line's id, or else the number that an outside caller shows. */
  caller: string;
  /** One of the customer's own lines. */
  isInternal: boolean;
  pin: string;
}

export interface Admission {
  is_host: boolean;
  announce: boolean;
  waiting_room: boolean;
  muted: boolean;
  end_when_host_leaves: boolean;
  record: boolean;
}

/** So many tries in `pinTryMinutes`. */
export interface Allowance {
  key: string;
  attempts: number;
}

export const pinTryMinutes = 15;

function isGuessing(bridge: RoutingBridge, { isInternal, pin }: Joiner): boolean {
  const needsNone = bridge.participant_pin === null || (bridge.bypass_pin_internally && isInternal);
  return pin !== '' || !needsNone;
}

/** What a try counts against. An outside caller can show any number, so all of them also share a larger allowance. */
export function pinAllowances(bridge: RoutingBridge, joiner: Joiner): Allowance[] {
  if (!isGuessing(bridge, joiner)) return [];
  const own = { key: `PIN of bridge ${bridge.id} from ${joiner.caller}`, attempts: 10 };
  return joiner.isInternal ? [own] : [own, { key: `PIN of bridge ${bridge.id}`, attempts: 200 }];
}

/** Undefined for a wrong PIN. `matches` says whether the joiner's is the one that is kept so. */
export function admit(
  bridge: RoutingBridge,
  joiner: Joiner,
  matches: (kept: string) => boolean,
): Admission | undefined {
  const [isParticipant, is_host = false] = [bridge.participant_pin, bridge.host_pin].map(
    (kept) => kept !== null && matches(kept),
  );
  if (isGuessing(bridge, joiner) && !isParticipant && !is_host) return undefined;
  const { announce, waiting_room, enter_muted, end_when_host_leaves, record } = bridge;
  return { is_host, announce, waiting_room, muted: enter_muted && !is_host, end_when_host_leaves, record };
}
