import { sendWelcomeEmail, updateCustomer, type Customer } from '@patchbay/shared-api';
import { Writes } from '@patchbay/shared-platform';
import { BulkAction, type Selection } from '@patchbay/shared-ui/data';
import { Ban, KeyRound, Mail, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { deletionConfirmation, statusConfirmation } from '../customer/confirmations';
import { useCustomerDeletion } from '../customer/useCustomerDeletion';
import { useTexts } from '../texts';

export function CustomerBulkActions({ selection }: { selection: Selection<Customer> }): ReactElement {
  const t = useTexts();
  const deletion = useCustomerDeletion();
  return (
    <>
      <BulkAction
        label={t('portal.action')}
        icon={KeyRound}
        selection={selection}
        confirmation={{
          title: t('field.portalAccess'),
          text: t('portal.text'),
          confirmLabel: t('portal.yes'),
          cancelLabel: t('portal.no'),
        }}
        mutation={updateCustomer}
        variables={({ id }) => ({ customer_id: id, body: { portal_access: true } })}
        success={t('portal.done')}
      />
      <BulkAction
        label={t('welcome.action')}
        icon={Mail}
        selection={selection}
        mutation={sendWelcomeEmail}
        variables={({ id }) => ({ customer_id: id })}
        success={t('welcome.done')}
      />
      <BulkAction
        label={t('disable.action')}
        icon={Ban}
        selection={selection}
        confirmation={statusConfirmation(t, selection.rows, 'disabled')}
        mutation={updateCustomer}
        variables={({ id }) => ({ customer_id: id, body: { status: 'disabled' as const } })}
        success={t('disable.done')}
      />
      <Writes needs="customers.delete">
        <BulkAction
          label={t('delete.action')}
          icon={Trash2}
          selection={selection}
          confirmation={deletionConfirmation(t, selection.rows)}
          mutation={deletion}
          variables={({ id }) => ({ customer_id: id })}
          success={t('delete.done')}
        />
      </Writes>
    </>
  );
}
