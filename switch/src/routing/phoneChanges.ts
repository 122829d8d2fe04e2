// What a phone changes by a code holds from the next call, whether or not the portal is there to be told.
import type {
  Destination,
  Directory,
  OfficeChange,
  RoutingGroup,
  RoutingLine,
  RoutingSchedule,
} from '@patchbay/shared-routing';

/** A forwarding's destination is null if it was turned off. */
export type PhoneChange = { eventId: string; line_id: string } & (
  OfficeChange | { type: 'forwarding'; destination: Destination | null }
);

export function withChanges(stored: Directory, changes: () => PhoneChange[]): Directory {
  const changed = <Item>(
    item: Item | undefined,
    apply: (item: Item, change: PhoneChange) => Item,
  ): Item | undefined => item && changes().reduce(apply, item);
  return {
    account: (username) => stored.account(username),
    holders: (number) => stored.holders(number),
    extension: (customerId, keys) => stored.extension(customerId, keys),
    customer: (id) => stored.customer(id),
    bridge: (id) => stored.bridge(id),
    menu: (id) => stored.menu(id),
    office: (customerId) => stored.office(customerId),
    line: (id) => changed(stored.line(id), forwarded),
    group: (id) => changed(stored.group(id), staffed),
    schedule: (id) => changed(stored.schedule(id), closed),
  };
}

function forwarded(line: RoutingLine, change: PhoneChange): RoutingLine {
  if (change.type !== 'forwarding' || change.line_id !== line.id) return line;
  const { destination } = change;
  return {
    ...line,
    forwarding: {
      ...line.forwarding,
      always: destination ?? line.forwarding.always,
      always_enabled: destination !== null,
    },
  };
}

function staffed(queue: RoutingGroup, change: PhoneChange): RoutingGroup {
  if (change.type !== 'queues' || !change.queue_ids.includes(queue.id)) return queue;
  const others = queue.signed_out_line_ids.filter((id) => id !== change.line_id);
  return { ...queue, signed_out_line_ids: change.is_signed_in ? others : [...others, change.line_id] };
}

function closed(schedule: RoutingSchedule, change: PhoneChange): RoutingSchedule {
  return change.type === 'schedule' && change.schedule_id === schedule.id
    ? { ...schedule, closed_on: change.closed_on }
    : schedule;
}
