import { voiceWav } from '../../demo/media';
import type { TestPartner } from '../../testing/testServer';
import { saveRecording } from '../bridges';

/** Gives a customer one of each kind of extension, and a conference's recording. */
export async function fillDialPlan({ staff, transact }: TestPartner, customerId: string) {
  const add = async (kind: string, extension: string, more = {}): Promise<string> =>
    (await staff.post(`/v2/customers/${customerId}/${kind}`, { extension, display_name: kind, ...more })).id;
  const bridge_id = await add('conference_bridges', '700');
  const now = new Date().toISOString();
  await staff.put(`/v2/customers/${customerId}/business_defaults`, { ring_timeout: 25 });
  const extension_id = await add('extensions', '100');
  return {
    extension_id,
    ring_group_id: await add('ring_groups', '600', { strategy: 'queue', member_ids: [extension_id] }),
    bridge_id,
    recording_id: await transact((tx) =>
      saveRecording(tx, bridge_id, { content: voiceWav(1, 'meeting') }, now),
    ),
  };
}
