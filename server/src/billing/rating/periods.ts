// Which of a customer's subscriptions were in force when.
import type { SoldAddon } from '../../catalogue/pricing/sold';
import { endOf, endsBy, scheduleOf } from '../../catalogue/subscriptions/draft';
import type { History } from '../../catalogue/subscriptions/versions';

export interface Held {
  subscription_id: string;
  plan_id: string;
  addons: SoldAddon[];
}

/** A stretch of time in which nothing changed. A null bound is no bound. */
export interface Period {
  since: Date | null;
  until: Date | null;
  /** Oldest first. Before the first subscription these are the first, and after one has ended the last. */
  held: Held[];
  standing: 'before' | 'during' | 'after';
}

/** One customer's periods, which cover all time. */
export function periodsOf(histories: History[]): Period[] {
  const moments = histories.flatMap(({ versions }) =>
    versions.flatMap(({ draft, replaced_at }) => {
      const schedule = scheduleOf(draft);
      return [replaced_at, draft.starts_at, endOf(draft), schedule.startOf(schedule.planStart)];
    }),
  );
  const times = [...new Set(moments.flatMap((moment) => moment?.getTime() ?? []))].sort((a, b) => a - b);

  const periods: Period[] = [];
  for (const since of times.map((time) => new Date(time))) {
    const held = histories.flatMap((history) => heldAt(history, since) ?? []);
    if (periods.length === 0 && held.length === 0) continue;
    if (periods.length === 0) periods.push({ since: null, until: null, held, standing: 'before' });
    const last = periods.at(-1);
    if (last) last.until = since;
    periods.push(
      held.length > 0
        ? { since, until: null, held, standing: 'during' }
        : { since, until: null, held: last?.held ?? [], standing: 'after' },
    );
  }
  return periods.length > 0 ? periods : [{ since: null, until: null, held: [], standing: 'after' }];
}

function heldAt({ id, versions }: History, time: Date): Held | undefined {
  const draft = versions.find(({ replaced_at }) => !replaced_at || time < replaced_at)?.draft;
  if (!draft || time < draft.starts_at || endsBy(draft, time)) return undefined;
  const schedule = scheduleOf(draft);
  const term = Math.max(0, schedule.termFrom(new Date(time.getTime() + 1)) - 1);
  return { subscription_id: id, plan_id: schedule.planInForce(term).id, addons: draft.sold_addons };
}
