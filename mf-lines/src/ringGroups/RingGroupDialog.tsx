import {
  createRingGroup,
  getBusinessDefaults,
  listExtensions,
  updateRingGroup,
  type RingGroup,
} from '@patchbay/shared-api';
import { ringFallbacks } from '@patchbay/shared-api/rules';
import { Dialog, ErrorState, QueryView, toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, SelectField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { string } from 'yup';
import { entryBody, EntryInputs, entrySchema, entryValues } from '../extensions/EntryInputs';
import { everything } from '../extensions/everything';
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

  const initialValues = {
    ...entryValues(group),
    strategy: group?.strategy ?? defaults.data.ring_strategy,
    timeout: String(group?.timeout ?? defaults.data.ring_timeout),
    member_ids: group?.member_ids ?? [],
    fallback: group?.fallback ?? 'busy',
    fallback_extension_id: group?.fallback_extension_id ?? '',
    number_ids: group?.numbers.map(({ id }) => id) ?? [],
  };
  const fallbackTarget = string().when('fallback', {
    is: 'busy',
    otherwise: (target) => target.required(t('ringGroups.fallbackRequired')),
  });
  const save = async (values: typeof initialValues): Promise<void> => {
    const { strategy, timeout, member_ids, fallback, fallback_extension_id: fallbackId, number_ids } = values;
    const body = {
      ...entryBody(values),
      strategy,
      timeout: Number(timeout),
      member_ids,
      fallback,
      fallback_extension_id: (fallback !== 'busy' && fallbackId) || null,
      number_ids,
    };
    await (group
      ? update.mutateAsync({ customer_id, ring_group_id: group.id, body })
      : create.mutateAsync({ customer_id, body }));
    toast.success(t('ringGroups.saved'));
  };

  return (
    <FormDialog
      title={title}
      initialValues={initialValues}
      schema={entrySchema(t).concat(ringingSchema(t)).shape({ fallback_extension_id: fallbackTarget })}
      onSubmit={save}
      onClose={onClose}
    >
      <EntryInputs />
      <RingingInputs />
      <PeopleInputs customerId={customer_id} />
      <NumbersField customerId={customer_id} extensionId={group?.id} />
    </FormDialog>
  );
}

function PeopleInputs({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { value: fallback } = useFormField<RingGroup['fallback']>('fallback');
  return (
    <QueryView query={useQuery(listExtensions({ ...everything, customer_id: customerId, kind: 'line' }))}>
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
