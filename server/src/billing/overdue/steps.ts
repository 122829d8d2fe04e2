import { dayMs } from '../../catalogue/dates';

export interface Policy {
  reminder_days: number[];
  suspend_after_days: number | null;
  notice_days: number;
}

const after = (time: Date, days: number): number => time.getTime() + days * dayMs;

/** The reminder to send now, if any. Those that were missed are skipped, so that they do not all come at once. */
export function reminderDue(
  policy: Policy,
  dueAt: Date,
  lastSent: number | null,
  now: Date,
): number | undefined {
  const reached = policy.reminder_days.filter(
    (day) => day > (lastSent ?? 0) && after(dueAt, day) <= now.getTime(),
  );
  return reached.length > 0 ? Math.max(...reached) : undefined;
}

/** When a suspension that is announced now would begin. Undefined while it is too early to announce one. */
export function announceable(policy: Policy, dueAt: Date, now: Date): Date | undefined {
  if (policy.suspend_after_days === null || dueAt >= now) return undefined;
  const start = after(now, policy.notice_days);
  return start >= after(dueAt, policy.suspend_after_days) ? new Date(start) : undefined;
}

/** What becomes of an announcement. One that never went out is withdrawn, to be made again. */
export function nextStep(
  policy: Policy,
  dueAt: Date,
  { starts_at, notified_at }: { starts_at: Date; notified_at: Date | null },
  now: Date,
): 'wait' | 'suspend' | 'withdraw' {
  if (policy.suspend_after_days === null || !announceable(policy, dueAt, now)) return 'withdraw';
  if (now < starts_at) return 'wait';
  if (!notified_at) return 'withdraw';
  const earliest = Math.max(after(notified_at, policy.notice_days), after(dueAt, policy.suspend_after_days));
  return now.getTime() >= earliest ? 'suspend' : 'wait';
}
