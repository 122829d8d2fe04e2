import { Writes } from '@patchbay/shared-platform';
import type { ReactElement } from 'react';
import { destinationOf } from '../destinations/choice';
import type { Office } from '../destinations/officeQuery';
import { MailboxDialog } from '../mailboxes/MailboxDialog';
import { MenuDialog } from '../menus/MenuDialog';
import { RingGroupDialog } from '../ringGroups/RingGroupDialog';
import { ScheduleDialog } from '../schedules/ScheduleDialog';
import { rightFor } from './stepRights';

export const addableSteps = ['schedule', 'menu', 'ring_group', 'voicemail'] as const;

interface StepDialogProps {
  customerId: string;
  office: Office;
  /** A choice, or only its type to add one. */
  step: string;
  onCreated?: (id: string) => void;
  onClose: () => void;
}

export function StepDialog(props: StepDialogProps): ReactElement {
  return (
    <Writes needs={rightFor(props.step) ?? 'lines.edit'}>
      <DialogOf {...props} />
    </Writes>
  );
}

function DialogOf({ office, step, ...common }: StepDialogProps): ReactElement {
  const { type, id: wanted } = destinationOf(step);
  const isIt = ({ id }: { id: string }): boolean => id === wanted;
  if (type === 'schedule') return <ScheduleDialog {...common} schedule={office.schedules.find(isIt)} />;
  if (type === 'menu') return <MenuDialog {...common} menu={office.menus.find(isIt)} />;
  if (type === 'ring_group') return <RingGroupDialog {...common} group={office.groups.find(isIt)} />;
  return <MailboxDialog {...common} />;
}
