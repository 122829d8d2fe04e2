import type { PhoneNumber } from '@patchbay/shared-api';
import { countryName } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Button, Card, Facts, formatDateTime, Notice, Stack, TextLink } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { NumberDialog } from '../assign/NumberDialog';
import { GiveBackButton } from '../number/GiveBackButton';
import { localeOf } from '../number/localeOf';
import { awaitsProof, isAssignable } from '../number/standing';
import { ProofNotice } from '../proof/ProofNotice';
import { useTexts } from '../texts';
import { NamesForm } from './NamesForm';

export function DetailsTab({
  number,
  onDeleted,
}: {
  number: PhoneNumber;
  onDeleted: () => void;
}): ReactElement {
  const t = useTexts();
  const [isAssigning, setAssigning] = useState(false);
  const { customer_id, phone_line_id, extension_id, status, aging_until } = number;
  const extensionPath = number.used_as === 'bridge' ? paths.bridge : paths.ringGroup;

  return (
    <Stack gap="5">
      {awaitsProof(number) && <ProofNotice number={number} />}
      {number.is_aging && aging_until && (
        <Notice>
          {t('panel.aging', { time: formatDateTime(aging_until) })}
          {number.former_customer_id && (
            <GiveBackButton numberId={number.id} customerId={number.former_customer_id} />
          )}
        </Notice>
      )}
      {number.type === 'external' && <Notice>{t('external.purpose')}</Notice>}
      <Card
        title={t('panel.assignment')}
        actions={
          isAssignable(number) && (
            <Button writes size="sm" onClick={() => setAssigning(true)}>
              {customer_id ? t('assign.change') : t('assign.action')}
            </Button>
          )
        }
      >
        <Facts
          items={[
            {
              label: t('field.status'),
              value: number.is_aging && status !== 'deleted' ? t('status.aging') : t(`status.${status}`),
            },
            {
              label: t('field.customer'),
              value: customer_id && (
                <TextLink to={paths.customer(customer_id)}>{number.customer_name}</TextLink>
              ),
            },
            extension_id
              ? {
                  label: t('field.leadsTo'),
                  value: <TextLink to={extensionPath(extension_id)}>{number.extension_name}</TextLink>,
                }
              : {
                  label: t('field.line'),
                  value: phone_line_id && (
                    <TextLink to={paths.line(phone_line_id)}>{number.line_label}</TextLink>
                  ),
                },
            { label: t('field.usage'), value: t(`usage.${number.used_as}`) },
          ]}
        />
      </Card>
      {status !== 'deleted' && (
        <Card title={t('panel.names')}>
          <NamesForm key={number.id} number={number} />
        </Card>
      )}
      <Card title={t('panel.origin')}>
        <Facts
          items={[
            { label: t('field.type'), value: t(`type.${number.type}`) },
            { label: t('proof.field'), value: t(`proof.by.${number.proof}`) },
            { label: t('field.locale'), value: localeOf(number) },
            { label: t('field.country'), value: countryName(number.country) },
            { label: t('field.rateCenter'), value: number.rate_center },
            { label: t('field.lata'), value: number.lata },
            { label: t('field.created'), value: formatDateTime(number.created_at) },
          ]}
        />
      </Card>
      {isAssigning && (
        <NumberDialog number={number} onDeleted={onDeleted} onClose={() => setAssigning(false)} />
      )}
    </Stack>
  );
}
