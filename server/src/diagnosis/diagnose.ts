import type { Finding } from '@patchbay/shared-api/rules';
import { isBoxOn, type RoutingLine } from '@patchbay/shared-routing';

export interface Symptoms {
  line: Omit<RoutingLine, 'customer'>;
  switch_state: string;
  customer_status: string;
  number_status: string | null;
  lacks_e911: boolean;
  is_registered: boolean;
  has_registered: boolean;
  disabled_ports: number;
  /** The customer's other phones that were last seen at the same address. */
  neighbours: number;
  neighbours_online: number;
  /** How often a desk phone or the line's own login went offline in the last day. */
  drops: number;
  provisioned_phones: number;
  unfetched_phones: number;
  /** The rest are of the last week. */
  refused_calls: number;
  measured_calls: number;
  poor_calls: number;
}

export interface Found {
  finding: Finding;
  count: number | null;
}

const unsteadyDrops = 3;

/** Every area has at least one finding. */
export function diagnose(symptoms: Symptoms): Found[] {
  const { line, switch_state, drops, poor_calls, measured_calls } = symptoms;
  const { features, voicemail } = line;
  const takesMessages = features.voicemail && isBoxOn(line);
  const blocked = line.blocked.filter(({ enabled }) => enabled).length;
  return [
    ...anyOf('in_service', {
      switch_silent: switch_state === 'silent',
      switch_behind: switch_state === 'behind',
      customer_inactive: symptoms.customer_status !== 'enabled',
      line_disabled: line.status === 'disabled',
      number_disabled: symptoms.number_status === 'disabled',
      no_e911: symptoms.lacks_e911,
    }),
    ...anyOf('online', { ...whyOffline(symptoms), unsteady: drops >= unsteadyDrops && drops }),
    ...anyOf(symptoms.provisioned_phones > 0 ? 'provisioned' : 'not_provisioned', {
      never_fetched: symptoms.unfetched_phones,
    }),
    ...anyOf('rings', {
      do_not_disturb: features.do_not_disturb && line.do_not_disturb,
      forwards_all: features.call_forwarding && line.forwarding.always_enabled,
      follow_me: features.follow_me && line.follow_me.enabled,
      straight_to_voicemail: takesMessages && voicemail.pickup_timeout === 0,
      voicemail_full: takesMessages && voicemail.is_full === true,
    }),
    ...anyOf('no_blocks', {
      blocks_anonymous: features.block_anonymous && line.block_anonymous,
      blocks_numbers: features.call_blocking && blocked,
      calls_refused: symptoms.refused_calls,
    }),
    ...anyOf(measured_calls > 0 ? 'sounds_good' : 'unmeasured', { poor_calls }),
  ];
}

/** Whether each holds, or how often. */
type Checks = Partial<Record<Finding, boolean | number>>;

function whyOffline(symptoms: Symptoms): Checks {
  if (symptoms.is_registered) return {};
  if (symptoms.line.accounts.length === 0)
    return symptoms.disabled_ports > 0 ? { phone_disabled: true } : { no_phone: true };
  if (!symptoms.has_registered) return { never_registered: true };
  const isWholeSite = symptoms.neighbours > 0 && symptoms.neighbours_online === 0;
  return isWholeSite ? { site_offline: symptoms.neighbours } : { offline: true };
}

function anyOf(otherwise: Finding, checks: Checks): Found[] {
  const found = (Object.keys(checks) as Finding[]).flatMap((finding) => {
    const outcome = checks[finding];
    return outcome ? { finding, count: outcome === true ? null : outcome } : [];
  });
  return found.length > 0 ? found : [{ finding: otherwise, count: null }];
}
