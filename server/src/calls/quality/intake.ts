import type { Tx } from '../../core/database/Database';
import type { CallEvent } from '../events';
import type { ToldCall } from '../legs/intake';
import { ownReading, scoreOf, type Reading } from './score';

interface Owner {
  customer_id: string;
  /** Null for the carrier. */
  phone_line_id: string | null;
}

type MeasuredEnd = Owner &
  Reading & { switch_call_id: string; switch_leg_id: string; measured_at: string; score: number };

/** Of the events' measurements, those whose call or leg is known by now. */
export function measuredEnds(events: CallEvent[], calls: ToldCall[]): MeasuredEnd[] {
  const measurements = events.filter((event) => event.type === 'call.measured');
  return calls.flatMap((call) => {
    const own = measurements.filter(({ call_id }) => call_id === call.story.call_id);
    const byEnd = new Map(own.map((measurement) => [measurement.leg_id ?? measurement.call_id, measurement]));
    return [...byEnd].flatMap(([switch_leg_id, measurement]) => {
      const owner = measurement.leg_id ? ownerOfLeg(call, switch_leg_id) : ownerOfCaller(call);
      const reading = ownReading(
        measurement,
        [...byEnd.values()].filter((other) => other !== measurement),
      );
      const end = { switch_call_id: measurement.call_id, switch_leg_id, measured_at: measurement.at };
      return owner ? { ...owner, ...end, ...reading, score: scoreOf(reading) } : [];
    });
  });
}

function ownerOfCaller({ story, records }: ToldCall): Owner | undefined {
  const isOutside = story.endpoint === 'trunk';
  const record = records.find(({ side }) => side === (isOutside ? 'callee' : 'caller'));
  if (!record?.customer_id) return undefined;
  return {
    customer_id: record.customer_id,
    phone_line_id: isOutside ? null : (record.phone_line_id ?? null),
  };
}

function ownerOfLeg({ story }: ToldCall, legId: string): Owner | undefined {
  const leg = story.legs.find(({ switch_leg_id }) => switch_leg_id === legId);
  return (
    leg && {
      customer_id: leg.customer_id,
      phone_line_id: leg.through_carrier ? null : (leg.destination.id ?? null),
    }
  );
}

export async function writeQuality(tx: Tx, ends: MeasuredEnd[]): Promise<void> {
  if (ends.length === 0) return;
  await tx
    .insertInto('call_quality')
    .values(ends)
    .onConflict((known) =>
      known.columns(['switch_call_id', 'switch_leg_id']).doUpdateSet(({ ref }) => ({
        lost_out_percent: ref('excluded.lost_out_percent'),
        score: ref('excluded.score'),
      })),
    )
    .execute();
}
