import { filterOf, previewBulkChange } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatNumber } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { FormDialog, RadioField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';

const actions = ['suspend', 'resume'] as const;
const initialValues: { action: (typeof actions)[number] } = { action: 'suspend' };

/** Begins a change to all that match the list's filters, with its preview. */
export function SuspensionDialog({
  list,
  onClose,
}: {
  list: List<unknown>;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const preview = useMutation(previewBulkChange);

  return (
    <FormDialog
      title={t('suspension.title')}
      description={t('suspension.text', { total: formatNumber(list.result.data?.total ?? 0) })}
      submitLabel={t('suspension.preview')}
      initialValues={initialValues}
      onClose={onClose}
      onSubmit={async (values) => {
        const { id } = await preview.mutateAsync({
          body: { ...values, filter: filterOf(list.state.params) },
        });
        await navigate(paths.bulkChange(id));
      }}
    >
      <RadioField
        name="action"
        label={t('suspension.action')}
        hint={t('stop.outgoing')}
        options={actions.map((value) => ({ value, label: t(`suspension.${value}`) }))}
      />
    </FormDialog>
  );
}
