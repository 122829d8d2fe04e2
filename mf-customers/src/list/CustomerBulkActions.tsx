import {
  deleteCustomer,
  sendWelcomeEmail,
  updateCustomer,
  type Customer,
  type InputOf,
} from '@patchbay/shared-api';
import { Stack } from '@patchbay/shared-ui/core';
import { BulkAction, type Selection } from '@patchbay/shared-ui/data';
import { Ban, KeyRound, Mail, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForgetCustomer } from '../customer/useForgetCustomer';
import { useTexts } from '../texts';

const deletionEffects = [
  'lines',
  'numbers',
  'devices',
  'subscriptions',
  'messages',
  'users',
  'final',
] as const;

export function CustomerBulkActions({ selection }: { selection: Selection<Customer> }): ReactElement {
  const t = useTexts();
  const forget = useForgetCustomer();
  const count = selection.rows.length;
  const deleteAndForget = async (variables: InputOf<typeof deleteCustomer>): Promise<void> => {
    await deleteCustomer.mutationFn(variables);
    forget(variables.customer_id);
  };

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
        confirmation={{
          title: t('disable.title'),
          text: t('disable.text', { count }),
          confirmLabel: t('disable.action'),
        }}
        mutation={updateCustomer}
        variables={({ id }) => ({ customer_id: id, body: { status: 'disabled' as const } })}
        success={t('disable.done')}
      />
      <BulkAction
        label={t('delete.action')}
        icon={Trash2}
        selection={selection}
        confirmation={{
          title: t('delete.title'),
          text: t('delete.text', { count }),
          details: (
            <Stack as="ul" gap="1" ps="4" listStyleType="disc">
              {deletionEffects.map((effect) => (
                <li key={effect}>{t(`delete.${effect}`)}</li>
              ))}
            </Stack>
          ),
          danger: true,
        }}
        mutation={{ ...deleteCustomer, mutationFn: deleteAndForget }}
        variables={({ id }) => ({ customer_id: id })}
        success={t('delete.done')}
      />
    </>
  );
}
