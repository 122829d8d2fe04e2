import { createRingGroup, getBusinessDefaults, updateRingGroup, type RingGroup } from '@patchbay/shared-api';
import { menuKeys, officeLimits } from '@patchbay/shared-api/rules';
import { Dialog, ErrorState } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldRow,
  RecordDialog,
  SelectField,
  TextField,
  useFormField,
} from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { string } from 'yup';
import { choiceOf, choiceSchema, destinationOf, hangUp } from '../destinations/choice';
import { DestinationField } from '../destinations/DestinationField';
import { between } from '../extensions/between';
import { entryBody, EntryInputs, entrySchema, entryValues } from '../extensions/EntryInputs';
import { MembersField } from '../extensions/MembersField';
import { NumbersField } from '../extensions/NumbersField';
import { useTexts } from '../texts';
import { RingingInputs, ringingSchema } from './RingingInputs';

interface RingGroupDialogProps {
  customerId: string;
  group?: RingGroup;
  onCreated?: (id: string) => void;
  onClose: () => void;
}

/** Changes a ring group, or without one adds it, starting from the customer's defaults. */
export function RingGroupDialog({
  customerId: customer_id,
  group,
  onCreated,
  onClose,
}: RingGroupDialogProps): ReactNode {
  const t = useTexts();
  const create = useMutation(createRingGroup);
  const update = useMutation(updateRingGroup);
  const defaults = useQuery(getBusinessDefaults({ customer_id }));
  const title = t(group ? 'ringGroups.edit' : 'ringGroups.add');
  if (!defaults.data)
    return (
      defaults.error && (
        <Dialog title={title} onClose={onClose}>
          <ErrorState error={defaults.error} onRetry={() => void defaults.refetch()} />
        </Dialog>
      )
    );

  const { ring_strategy, ring_timeout } = defaults.data;
  return (
    <RecordDialog
      title={title}
      record={group}
      valuesOf={(stored) => ({
        ...entryValues(stored),
        strategy: stored?.strategy ?? ring_strategy,
        timeout: String(stored?.timeout ?? ring_timeout),
        member_ids: stored?.member_ids ?? [],
        fallback_destination: choiceOf(stored?.fallback_destination ?? hangUp),
        max_wait: String(stored?.max_wait ?? officeLimits.usualQueueWait),
        announce_position: stored?.announce_position ?? true,
        exit_key: stored?.exit_key ?? '',
        number_ids: stored?.numbers.map(({ id }) => id) ?? [],
      })}
      bodyOf={({
        strategy,
        timeout,
        member_ids,
        fallback_destination,
        max_wait,
        announce_position,
        exit_key,
        number_ids,
        ...entry
      }) => ({
        ...entryBody(entry),
        strategy,
        timeout: Number(timeout),
        member_ids,
        fallback_destination: destinationOf(fallback_destination),
        ...(strategy === 'queue' && {
          max_wait: Number(max_wait),
          announce_position,
          exit_key: menuKeys.find((key) => key === exit_key) ?? null,
        }),
        number_ids,
      })}
      storedAs={{ number_ids: 'numbers' }}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, ring_group_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body }).then(({ id }) => onCreated?.(id))}
      success={t('ringGroups.saved')}
      schema={entrySchema(t)
        .concat(ringingSchema(t))
        .shape({
          fallback_destination: choiceSchema(t),
          max_wait: string().when('strategy', {
            is: 'queue',
            then: () => between(t, officeLimits.minQueueWait, officeLimits.maxQueueWait),
          }),
        })}
      onClose={onClose}
    >
      <EntryInputs />
      <RingingInputs />
      <QueueInputs />
      <MembersField customerId={customer_id} />
      <DestinationField
        name="fallback_destination"
        label={t('ringGroups.fallback')}
        customerId={customer_id}
        from={group && { step: `ring_group:${group.id}`, way: 'fallback' }}
      />
      <NumbersField customerId={customer_id} extensionId={group?.id} />
    </RecordDialog>
  );
}

function QueueInputs(): ReactNode {
  const t = useTexts();
  const { value: strategy } = useFormField<RingGroup['strategy']>('strategy');
  return (
    strategy === 'queue' && (
      <>
        <FieldRow>
          <TextField name="max_wait" inputMode="numeric" label={t('queues.maxWait')} />
          <SelectField
            optional
            name="exit_key"
            label={t('queues.exitKey')}
            placeholder={t('queues.noExitKey')}
            options={menuKeys.map((key) => ({ value: key, label: key }))}
          />
        </FieldRow>
        <CheckboxField name="announce_position" label={t('queues.announce')} />
      </>
    )
  );
}
