import { assignNumber } from '@patchbay/shared-api';
import { Picker, QueryView, toast, useDebounced } from '@patchbay/shared-ui/core';
import { FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import { LineField, type Destination } from '../assign/assignmentFields';
import { NumberGroup } from '../picker/NumberGroup';
import { debounceMs, formerlyOf, inInventory, useNumberSearch } from '../picker/useNumberSearch';
import { useTexts } from '../texts';

/** Assigns a number from inventory to a customer. */
export function NumberSelector({
  customerId,
  onClose,
}: {
  customerId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const radioName = useId();
  const [text, setText] = useState('');
  const [numberId, setNumberId] = useState<string | null>(null);
  const q = useDebounced(text.trim(), debounceMs);
  const inventory = useNumberSearch(q, { ...inInventory, limit: 200 });
  const former = useNumberSearch(q, formerlyOf(customerId)).data;
  const choice = { radioName, numberId, onChange: setNumberId };
  const assign = useMutation(assignNumber);
  // A choice that a later search has hidden does not count.
  const chosen = [...(former?.data ?? []), ...(inventory.data?.data ?? [])].find(({ id }) => id === numberId);

  const save = async ({ customer_id, phone_line_id }: Destination): Promise<void> => {
    if (!chosen) throw new Error(t('selector.required'));
    await assign.mutateAsync({
      number_id: chosen.id,
      body: { customer_id, phone_line_id: phone_line_id || null },
    });
    toast.success(t('assign.done'));
  };

  return (
    <FormDialog<Destination>
      title={t('selector.title')}
      initialValues={{ customer_id: customerId, phone_line_id: '' }}
      held={!chosen}
      submitLabel={t('assign.action')}
      onSubmit={save}
      onClose={onClose}
    >
      <Picker
        searchLabel={t('picker.search')}
        placeholder={t('picker.placeholder')}
        text={text}
        onTextChange={setText}
        nothing={
          inventory.data?.total === 0 &&
          !former?.total &&
          (q ? t('picker.noMatch', { q }) : t('picker.empty'))
        }
      >
        {former && <NumberGroup title={t('picker.former')} page={former} {...choice} />}
        <QueryView query={inventory}>
          {(page) => <NumberGroup title={t('list.inventory')} page={page} {...choice} />}
        </QueryView>
      </Picker>
      <LineField hint={t('assign.usageHint.virtual_number')} />
    </FormDialog>
  );
}
