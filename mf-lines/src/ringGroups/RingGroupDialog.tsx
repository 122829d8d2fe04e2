import {
  createRingGroup,
  everyRow,
  getBusinessDefaults,
  listExtensions,
  updateRingGroup,
  type RingGroup,
} from '@patchbay/shared-api';
import { ringFallbacks } from '@patchbay/shared-api/rules';
import { Dialog, ErrorState, QueryView } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, SelectField, useFormField } from '@patchbay/shared-ui/forms';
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
    is: 'busy',
    otherwise: (target) => target.required(t('ringGroups.fallbackRequired')),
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
        number_ids: stored?.numbers.map(({ id }) => id) ?? [],
      })}
      bodyOf={({
        strategy,
        timeout,
        member_ids,
        fallback,
        fallback_extension_id: fallbackId,
        number_ids,
        ...entry
      }) => ({
        ...entryBody(entry),
        strategy,
        timeout: Number(timeout),
        member_ids,
        fallback,
        fallback_extension_id: (fallback !== 'busy' && fallbackId) || null,
        number_ids,
      })}
      storedAs={{ number_ids: 'numbers' }}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, ring_group_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body })}
      success={t('ringGroups.saved')}
      schema={entrySchema(t).concat(ringingSchema(t)).shape({ fallback_extension_id: fallbackTarget })}
      onClose={onClose}
    >
      <EntryInputs />
      <RingingInputs />
      <PeopleInputs customerId={customer_id} />
      <NumbersField customerId={customer_id} extensionId={group?.id} />
    </RecordDialog>
  );
}

function PeopleInputs({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { value: fallback } = useFormField<RingGroup['fallback']>('fallback');
  return (
    <QueryView query={useQuery(everyRow(listExtensions, { customer_id: customerId, kind: 'line' }))}>
      {({ data }) => {
        const options = data.map(({ id, extension, display_name: name }) => ({
          value: id,
          label: t('extensions.named', { name, extension }),
        }));
        return (
          <>
            <MembersField options={options} />
            <FieldRow>
              <SelectField
                name="fallback"
                label={t('ringGroups.fallback')}
                options={ringFallbacks.map((value) => ({ value, label: t(`ringGroups.fallbacks.${value}`) }))}
              />
              {fallback !== 'busy' && (
                <SelectField
                  name="fallback_extension_id"
                  label={t('ringGroups.fallbackTo')}
                  placeholder={t('ringGroups.choose')}
                  options={options}
                />
              )}
            </FieldRow>
          </>
        );
      }}
    </QueryView>
  );
}
