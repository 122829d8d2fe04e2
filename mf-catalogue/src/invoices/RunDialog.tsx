import { getBillingSettings, startBillingRun } from '@patchbay/shared-api';
import { formatNumber, Text, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function RunDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const starting = useMutation(startBillingRun);
  const isMailed = useQuery(getBillingSettings()).data?.mail_invoices;
  const start = async (body: { finalize: boolean }): Promise<void> => {
    const { status, created, finalized } = await starting.mutateAsync({ body });
    const counts = { created: formatNumber(created), finalized: formatNumber(finalized) };
    toast.success(
      status === 'running' ? t('run.started') : t(body.finalize ? 'run.finalized' : 'run.done', counts),
    );
    onClose();
  };
  return (
    <FormDialog
      title={t('run.start')}
      submitLabel={t('run.submit')}
      initialValues={{ finalize: false }}
      onSubmit={start}
      onClose={onClose}
    >
      <Text>{t('run.text')}</Text>
      <CheckboxField
        name="finalize"
        label={t('run.finalize')}
        hint={t(isMailed ? 'run.mailed' : 'run.notMailed')}
      />
    </FormDialog>
  );
}
