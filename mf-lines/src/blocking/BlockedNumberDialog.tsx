import { blockNumber, updateBlockedNumber, type BlockedNumber } from '@patchbay/shared-api';
import { blockingActions, blockingCategories, lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { FieldRow, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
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
  return (
    <RecordDialog
      title={entry ? t('edit', { number: showNumber(entry.phone_number) }) : t('blocking.add')}
      record={entry}
      valuesOf={(stored) => ({
        phone_number: showNumber(stored?.phone_number ?? null),
        action: stored?.action ?? 'reject',
        category: stored?.category ?? 'personal',
        description: stored?.description ?? '',
      })}
      bodyOf={(values) => ({ ...values, description: values.description.trim() || null })}
      onUpdate={(body, { id }) =>
        save({
          send: () => updateBlockedNumber.mutationFn({ ...ids, blocked_id: id, body }),
          success: t('blocking.saved'),
        })
      }
      onCreate={(body) =>
        save({ send: () => blockNumber.mutationFn({ ...ids, body }), success: t('blocking.added') })
      }
      schema={object({ phone_number: string().trim().required(t('numberRequired')) })}
      enabledWhen="changed"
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
    </RecordDialog>
  );
}
