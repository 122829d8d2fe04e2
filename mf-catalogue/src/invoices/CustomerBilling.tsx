import {
  getBillingSettings,
  getCustomer,
  getUpcomingInvoice,
  invoiceCustomer,
  listUnderbilledCustomers,
} from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Flex,
  formatMoney,
  Notice,
  QueryView,
  Span,
  Stack,
  Text,
  TextLink,
  toast,
} from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { unratedPath } from './addresses';
import { ChargeDialog } from './dialogs';
import { InvoiceLines } from './InvoiceLines';
import { RemoveCharge } from './RemoveCharge';
import { useTexts } from './texts';

type Props = SlotProps['customer.section/v1'];

export function CustomerBilling({ customerId }: Props): ReactElement {
  const isOn = Boolean(useQuery(getBillingSettings()).data?.starts_at);
  return (
    <>
      <Underbilled customerId={customerId} />
      {isOn && <Account customerId={customerId} />}
    </>
  );
}

function Underbilled({ customerId }: Props): ReactElement | null {
  const t = useTexts();
  const gap = useQuery(listUnderbilledCustomers({ id: customerId })).data?.data[0];
  if (!gap) return null;
  const { seats, seats_paid, numbers, numbers_paid } = gap;
  return (
    <Notice tone="warning">
      {seats > (seats_paid ?? seats)
        ? t('underbilled.seatsText', { used: seats, paid: seats_paid ?? 0 })
        : t('underbilled.numbersText', { used: numbers ?? 0, paid: numbers_paid ?? 0 })}
    </Notice>
  );
}

function Account({ customerId: customer_id }: Props): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const customer = useQuery(getCustomer({ customer_id })).data;
  const upcoming = useQuery(getUpcomingInvoice({ customer_id }));
  const invoicing = useMutation({
    ...invoiceCustomer,
    onSuccess: ({ id }) => navigate(paths.invoice(id)),
    onError: (error) => toast.error(error),
  });
  const [isCharging, setCharging] = useState(false);
  return (
    <Card
      title={t('account.title')}
      actions={
        <Button writes size="sm" icon={Plus} onClick={() => setCharging(true)}>
          {t('charge.add')}
        </Button>
      }
    >
      <Stack gap="4">
        <Flex justify="space-between" gap="3" wrap="wrap">
          {typeof customer?.amount_owed === 'number' && (
            <Text>
              {t(customer.amount_owed < 0 ? 'account.credit' : 'account.owed')}{' '}
              <Span fontWeight="semibold">
                {formatMoney(Math.abs(customer.amount_owed), customer.currency)}
              </Span>
            </Text>
          )}
          <TextLink to={paths.invoices('customer', { customer_id })}>{t('account.invoices')}</TextLink>
        </Flex>
        <QueryView query={upcoming}>
          {(invoice) => (
            <Stack role="group" aria-label={t('account.upcoming')} gap="3">
              <Flex justify="space-between" align="center" gap="3">
                <Span fontWeight="semibold">{t('account.upcoming')}</Span>
                {invoice.lines.length > 0 && (
                  <Button
                    writes
                    size="sm"
                    busy={invoicing.isPending}
                    onClick={() => invoicing.mutate({ customer_id, body: {} })}
                  >
                    {t('account.invoiceNow')}
                  </Button>
                )}
              </Flex>
              {invoice.unrated_calls > 0 && (
                <Notice tone="warning">
                  {t('account.unrated', { count: invoice.unrated_calls })}{' '}
                  <TextLink to={unratedPath(customer_id)}>{t('warning.unrated_calls.link')}</TextLink>
                </Notice>
              )}
              {invoice.lines.length > 0 ? (
                <InvoiceLines invoice={invoice} actionOf={(line) => <RemoveCharge line={line} />} />
              ) : (
                <Text color="fg.muted">{t('account.nothing')}</Text>
              )}
            </Stack>
          )}
        </QueryView>
      </Stack>
      {isCharging && <ChargeDialog customerId={customer_id} onClose={() => setCharging(false)} />}
    </Card>
  );
}
