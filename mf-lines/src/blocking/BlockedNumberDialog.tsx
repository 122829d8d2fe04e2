import { blockNumber, updateBlockedNumber, type BlockedNumber } from '@patchbay/shared-api';
import { blockingActions, blockingCategories, lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { FieldRow, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';

interface BlockedNumberDialogProps extends EditorProps {
  /** Without one, a number is added. */
  entry?: BlockedNumber;
  onClose: () => void;
}

export function BlockedNumberDialog({
  editor: { ids, save },
  entry,
  onClose,
}: BlockedNumberDialogProps): ReactElement {
  const t = useTexts();
  const initialValues = {
    phone_number: showNumber(entry?.phone_number ?? null),
    action: entry?.action ?? 'reject',
    category: entry?.category ?? 'personal',
    description: entry?.description ?? '',
  };
  const submit = (values: typeof initialValues): Promise<void> => {
    const body = { ...values, description: values.description.trim() || null };
    return entry
      ? save({
          send: () => updateBlockedNumber.mutationFn({ ...ids, blocked_id: entry.id, body }),
          success: t('blocking.saved'),
        })
      : save({ send: () => blockNumber.mutationFn({ ...ids, body }), success: t('blocking.added') });
  };

  return (
    <FormDialog
      title={entry ? t('edit', { number: initialValues.phone_number }) : t('blocking.add')}
      initialValues={initialValues}
      schema={object({ phone_number: string().trim().required(t('numberRequired')) })}
      enabledWhen="changed"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField name="phone_number" type="tel" label={t('phoneNumber')} maxLength={lineLimits.destination} />
      <FieldRow>
        <SelectField
          name="action"
          label={t('blocking.action')}
          options={blockingActions.map((value) => ({ value, label: t(`blocking.actions.${value}`) }))}
        />
        <SelectField
          name="category"
          label={t('blocking.category')}
          options={blockingCategories.map((value) => ({ value, label: t(`blocking.categories.${value}`) }))}
        />
      </FieldRow>
      <TextField
        optional
        name="description"
        label={t('blocking.comment')}
        maxLength={lineLimits.blockingComment}
      />
    </FormDialog>
  );
}
