import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { BulkAction, type Selection } from '@patchbay/shared-ui/data';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function CustomerBulkActions({ selection }: { selection: Selection<Customer> }): ReactElement {
  const t = useTexts();
  const count = selection.rows.length;
  return (
    <BulkAction
      label={t('disable.action')}
      icon={Ban}
      selection={selection}
      confirmation={{
        title: t('disable.title'),
        text: t('disable.text', { count }),
        confirmLabel: t('disable.action'),
      }}
      mutation={updateCustomer}
      variables={({ id }) => ({ customer_id: id, body: { status: 'disabled' as const } })}
      success={t('disable.done')}
    />
  );
}
