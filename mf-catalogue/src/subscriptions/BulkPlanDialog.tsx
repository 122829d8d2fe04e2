import { everyRow, filterOf, listPlans, previewBulkChange } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatNumber, QueryView } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { object, string } from 'yup';
import { useTexts } from '../texts';

const initialValues = { plan_id: '' };

/** Begins a change to all that match the list's filters, with its preview. */
export function BulkPlanDialog({
  list,
  onClose,
}: {
  list: List<unknown>;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const preview = useMutation(previewBulkChange);
  const plans = useQuery(everyRow(listPlans, { status: 'active', sort: 'name' }));
  return (
    <FormDialog
      title={t('bulk.title')}
      description={t('bulk.text', { total: formatNumber(list.result.data?.total ?? 0) })}
      submitLabel={t('bulk.preview')}
      initialValues={initialValues}
      schema={object({ plan_id: string().required(t('bulk.planRequired')) })}
      onClose={onClose}
      onSubmit={async (values) => {
        const { id } = await preview.mutateAsync({
          body: { action: 'change_plan', ...values, filter: filterOf(list.state.params) },
        });
        await navigate(paths.bulkChange(id));
      }}
    >
      <QueryView query={plans}>
        {({ data }) => (
          <SelectField
            name="plan_id"
            label={t('bulk.plan')}
            options={data.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </QueryView>
    </FormDialog>
  );
}
