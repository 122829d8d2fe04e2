import {
  createRingGroup,
  everyRow,
  getBusinessDefaults,
  listExtensions,
  updateRingGroup,
  type RingGroup,
} from '@patchbay/shared-api';
import { lineLimits, ringFallbacks, showNumber } from '@patchbay/shared-api/rules';
import { Dialog, ErrorState, QueryView, type Option } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, SelectField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { string } from 'yup';
import { entryBody, EntryInputs, entrySchema, entryValues } from '../extensions/EntryInputs';
import { NumbersField } from '../extensions/NumbersField';
import { useTexts } from '../texts';
import { MembersField } from './MembersField';
import { RingingInputs, ringingSchema } from './RingingInputs';

interface RingGroupDialogProps {
  customerId: string;
  group?: RingGroup;
  onClose: () => void;
}

function namesExtension(fallback: RingGroup['fallback']): boolean {
  return fallback === 'voicemail' || fallback === 'extension';
}

/** Changes a ring group, or without one adds it, starting from the customer's defaults. */
export function RingGroupDialog({
  customerId: customer_id,
  group,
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
  const fallbackTarget = string().when('fallback', {
    is: namesExtension,
    then: (target) => target.required(t('ringGroups.fallbackRequired')),
  });
  const fallbackNumber = string().when('fallback', {
    is: 'number',
    then: (number) => number.trim().required(t('numberRequired')),
  });

  return (
    <RecordDialog
      title={title}
      record={group}
      valuesOf={(stored) => ({
        ...entryValues(stored),
        strategy: stored?.strategy ?? ring_strategy,
        timeout: String(stored?.timeout ?? ring_timeout),
        member_ids: stored?.member_ids ?? [],
        fallback: stored?.fallback ?? 'busy',
        fallback_extension_id: stored?.fallback_extension_id ?? '',
        fallback_destination:
          stored?.fallback === 'number' ? showNumber(stored.fallback_destination.number ?? null) : '',
        number_ids: stored?.numbers.map(({ id }) => id) ?? [],
      })}
      bodyOf={({
        strategy,
        timeout,
        member_ids,
        fallback,
        fallback_extension_id: fallbackId,
        fallback_destination: number,
        number_ids,
        ...entry
      }) => ({
        ...entryBody(entry),
        strategy,
        timeout: Number(timeout),
        member_ids,
        fallback,
        fallback_extension_id: (namesExtension(fallback) && fallbackId) || null,
        ...(fallback === 'number' && { fallback_destination: { type: 'number' as const, number } }),
        number_ids,
      })}
      storedAs={{ number_ids: 'numbers' }}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, ring_group_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body })}
      success={t('ringGroups.saved')}
      schema={entrySchema(t)
        .concat(ringingSchema(t))
        .shape({ fallback_extension_id: fallbackTarget, fallback_destination: fallbackNumber })}
      onClose={onClose}
    >
      <EntryInputs />
      <RingingInputs />
      <PeopleInputs customerId={customer_id} groupId={group?.id} />
      <NumbersField customerId={customer_id} extensionId={group?.id} />
    </RecordDialog>
  );
}

function PeopleInputs({ customerId, groupId }: { customerId: string; groupId?: string }): ReactElement {
  const t = useTexts();
  const { value: fallback } = useFormField<RingGroup['fallback']>('fallback');
  return (
    <QueryView query={useQuery(everyRow(listExtensions, { customer_id: customerId }))}>
      {({ data }) => {
        const optionsOf = (entries: typeof data): Option[] =>
          entries.map(({ id, extension, display_name: name }) => ({
            value: id,
            label: t('extensions.named', { name, extension }),
          }));
        const lines = optionsOf(data.filter(({ kind }) => kind === 'line'));
        return (
          <>
            <MembersField options={lines} />
            <FieldRow>
              <SelectField
                name="fallback"
                label={t('ringGroups.fallback')}
                options={ringFallbacks.map((value) => ({ value, label: t(`ringGroups.fallbacks.${value}`) }))}
              />
              {fallback === 'number' && (
                <TextField
                  name="fallback_destination"
                  type="tel"
                  label={t('phoneNumber')}
                  hint={t('ringGroups.fallbackCost')}
                  maxLength={lineLimits.destination}
                />
              )}
              {namesExtension(fallback) && (
                <SelectField
                  name="fallback_extension_id"
                  label={t('ringGroups.fallbackTo')}
                  placeholder={t('ringGroups.choose')}
                  options={
                    fallback === 'voicemail' ? lines : optionsOf(data.filter(({ id }) => id !== groupId))
                  }
                />
              )}
            </FieldRow>
          </>
        );
      }}
    </QueryView>
  );
}
