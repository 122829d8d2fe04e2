import type { Customer } from '@patchbay/shared-api';
import { addressLines, showContactPhone } from '@patchbay/shared-api/rules';
import { Badge, Card, Facts, Flex, formatDateTime, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { EmergencyAddresses } from '../address/EmergencyAddresses';
import { StatusSelect } from '../status/StatusSelect';
import { useTexts } from '../texts';
import { MonthlyCharge } from './MonthlyCharge';

/** Takes a customer that was read with its `default_address`. */
export function ProfileCard({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const address = customer.default_address;
  return (
    <Card title={t('profile.title')}>
      <Facts
        items={[
          { label: t('field.status'), value: <StatusSelect customer={customer} /> },
          { label: t('field.name'), value: `${customer.first_name} ${customer.last_name}` },
          { label: t('field.type'), value: t(`type.${customer.type}`) },
          { label: t('field.email'), value: <EmailAddress address={customer.email} /> },
          { label: t('field.phone'), value: customer.phone && showContactPhone(customer) },
          {
            label: t('profile.address'),
            value: address && <Span whiteSpace="pre-line">{addressLines(address).join('\n')}</Span>,
          },
          { label: t('e911.title'), value: <EmergencyAddresses customer={customer} /> },
          { label: t('field.accountNumber'), value: customer.account_number },
          ...(customer.external_id ? [{ label: t('field.externalId'), value: customer.external_id }] : []),
          ...(customer.balance === null
            ? []
            : [{ label: t('field.monthlyCharge'), value: <MonthlyCharge customer={customer} /> }]),
          { label: t('profile.portal'), value: customer.portal_access ? t('portal.on') : t('portal.off') },
          { label: t('field.language'), value: t(`language.${customer.language}`) },
          { label: t('field.timezone'), value: customer.timezone },
          { label: t('field.created'), value: formatDateTime(customer.created_at) },
          {
            label: t('field.labels'),
            value: customer.labels.length > 0 ? <Labels labels={customer.labels} /> : null,
          },
        ]}
      />
    </Card>
  );
}

function Labels({ labels }: Pick<Customer, 'labels'>): ReactElement {
  return (
    <Flex wrap="wrap" gap="1">
      {labels.map(({ label, color }, index) => (
        <Badge key={index} dot={color}>
          {label}
        </Badge>
      ))}
    </Flex>
  );
}

/** A long one breaks before its domain, not inside a word. */
function EmailAddress({ address }: { address: string }): ReactElement {
  const at = address.lastIndexOf('@');
  return (
    <>
      {address.slice(0, at)}
      <wbr />
      {address.slice(at)}
    </>
  );
}
