import { filterOf, previewBulkChange } from '@patchbay/shared-api';
import { bulkLineSwitches } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { formatNumber } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { FormDialog, RadioField, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';

const initialValues = { setting: 'international_calling', value: 'off' };

/** Begins a change to all that match the list's filters, with its preview. */
export function BulkSettingDialog({
  list,
  customerId,
  onClose,
}: {
  list: List<unknown>;
  /** The one that the list is narrowed to, which is not among its parameters. */
  customerId: string | undefined;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const preview = useMutation(previewBulkChange);

  return (
    <FormDialog
      title={t('bulk.title')}
      description={t('bulk.text', { total: formatNumber(list.result.data?.total ?? 0) })}
      submitLabel={t('bulk.preview')}
      initialValues={initialValues}
      onClose={onClose}
      onSubmit={async (values) => {
        const { id } = await preview.mutateAsync({
          body: {
            action: 'line_settings',
            settings: { [values.setting]: values.value === 'on' },
            filter: filterOf({ ...list.state.params, ...(customerId && { customer_id: customerId }) }),
          },
        });
        await navigate(paths.bulkChange(id));
      }}
    >
      <SelectField
        name="setting"
        label={t('bulk.setting')}
        options={bulkLineSwitches.map((value) => ({ value, label: t(`bulk.settings.${value}`) }))}
      />
      <RadioField
        name="value"
        label={t('bulk.value')}
        options={(['on', 'off'] as const).map((value) => ({ value, label: t(`bulk.${value}`) }))}
      />
    </FormDialog>
  );
}
