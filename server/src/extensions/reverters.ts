import { changesIn, putBack, reverter, type Reverter } from '../audit/revert/reverter';
import type { Pins } from '../core/Pins';
import { lockCustomer } from '../customers/customers';
import { updateBridge } from './bridges';
import { changeEntry, deleteEntry, placeEntries } from './dialPlan';
import { checkMembers, updateRingGroup } from './ringGroups';
import { BridgeChanges, ExtensionChanges, RingGroupChanges } from './schemas';

/** A fallback that hangs up may remember the extension that it last led to. */
function fallbackOf(stored: unknown): object {
  const { type, extension_id = null } = Object(stored);
  return type === 'hang_up'
    ? { fallback: 'busy', fallback_extension_id: extension_id }
    : { fallback_destination: stored };
}

export function extensionReverters(pins: Pins): Reverter[] {
  return [
    reverter('extensions', {
      async update(tx, { was, before }) {
        await changeEntry(tx, was, was.kind, changesIn(ExtensionChanges, before));
        if ('location_id' in before) await placeEntries(tx, was.customer_id, [was.id], was.location_id);
      },
      create: (tx, entry) => deleteEntry(tx, entry, entry.kind),
      delete: (tx, entry) => lockCustomer(tx, entry.customer_id).then(() => putBack(tx, 'extensions', entry)),
    }),
    reverter('ring_groups', {
      // Members sign in and out all day, and that is no change to the group.
      comparable: (group) => ({ ...group, signed_out_ids: null }),
      update: (tx, { was, before: { fallback, ...before } }) =>
        updateRingGroup(
          tx,
          was,
          changesIn(RingGroupChanges, { ...before, ...(fallback ? fallbackOf(fallback) : {}) }),
        ),
      async delete(tx, group) {
        await checkMembers(tx, group.customer_id, group.member_ids);
        await putBack(tx, 'ring_groups', group);
      },
    }),
    reverter('conference_bridges', {
      update: (tx, { was, before }) => updateBridge(tx, pins, was, changesIn(BridgeChanges, before)),
    }),
  ];
}
