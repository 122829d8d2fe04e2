import { Snapshot, type Delta, type LiveState } from '@patchbay/shared-routing';
import type { Client } from '../../testing/client';

export const idle: LiveState = {
  calls: () => 0,
  forwards: () => 0,
  internationalSeconds: () => 0,
  ringing: () => [],
  emergencyCall: () => undefined,
};

export function nextDelta(agent: Client, { version }: Snapshot): Promise<Delta> {
  return agent.get(`/switch/v1/snapshot?wait=0${version ? `&since=${version}` : ''}`);
}

/** Takes deltas as an agent does, until none is waiting. */
export async function caughtUp(agent: Client, snapshot = new Snapshot()) {
  for (let isComplete = false; !isComplete;) {
    const delta = await nextDelta(agent, snapshot);
    snapshot.apply(delta);
    isComplete = delta.is_complete;
  }
  return snapshot;
}
