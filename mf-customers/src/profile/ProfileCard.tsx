import type { Customer } from '@patchbay/shared-api';
import { Card, Facts, formatDateTime, formatMoney, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { addressLines } from '../address/addressLines';
import { useTexts } from '../texts';

/** Takes a customer that was read with its `default_address`. */
export function ProfileCard({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const address = customer.default_address;
  return (
    <Card title={t('profile.title')}>
      <Facts
        items={[
          { label: t('field.name'), value: `${customer.first_name} ${customer.last_name}` },
          { label: t('field.type'), value: t(`type.${customer.type}`) },
          { label: t('field.email'), value: customer.email },
          { label: t('field.phone'), value: customer.phone },
          {
            label: t('profile.address'),
            value: address && <Span whiteSpace="pre-line">{addressLines(address).join('\n')}</Span>,
          },
          { label: t('field.accountNumber'), value: customer.account_number },
          { label: t('field.monthlyCharge'), value: formatMoney(customer.balance, customer.currency) },
          { label: t('field.language'), value: t(`language.${customer.language}`) },
          { label: t('field.timezone'), value: customer.timezone },
          { label: t('field.created'), value: formatDateTime(customer.created_at) },
        ]}
      />
    </Card>
  );
}
