import type { DataOf, estimateSubscription } from '@patchbay/shared-api';
import { Flex, formatDateTime, formatMoney, formatNumber, Span, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

type Estimate = DataOf<typeof estimateSubscription>;

/** Once billing `hasBegun`, the first invoice is past and is left out. */
export function Invoices({ estimate, hasBegun }: { estimate: Estimate; hasBegun: boolean }): ReactElement {
  const t = useTexts();
  const { currency, first_invoice, renewal } = estimate;
  return (
    <Stack gap="5">
      {!hasBegun && (
        <Invoice
          title={t('estimate.first')}
          invoice={first_invoice}
          currency={currency}
          none={t('estimate.noInvoice')}
        />
      )}
      <Invoice
        title={t('estimate.renewal')}
        invoice={renewal}
        currency={currency}
        none={t('estimate.noRenewal')}
      />
    </Stack>
  );
}

interface InvoiceProps {
  title: string;
  invoice: Estimate['renewal'];
  currency: string;
  /** Shown when the subscription ends before this invoice. */
  none: string;
}

function Invoice({ title, invoice: { date, lines, total }, currency, none }: InvoiceProps): ReactElement {
  const t = useTexts();
  const labelOf = ({ kind, description: name, quantity }: (typeof lines)[number]): string => {
    if (kind === 'setup') return t('estimate.setup', { name });
    return quantity === 1 ? name : t('estimate.times', { name, quantity: formatNumber(quantity) });
  };
  return (
    <Stack role="group" aria-label={title} gap="1.5">
      <Flex justify="space-between" columnGap="3" wrap="wrap">
        <Span fontWeight="semibold">{title}</Span>
        <Span color="fg.muted">{date && formatDateTime(date)}</Span>
      </Flex>
      {date === null ? (
        <Text color="fg.muted">{none}</Text>
      ) : (
        <Stack as="dl" gap="1.5" fontVariantNumeric="tabular-nums">
          {lines.map((line) => (
            <Flex key={`${line.kind} ${line.item_id}`} justify="space-between" gap="3">
              <dt>{labelOf(line)}</dt>
              <Span as="dd" flexShrink={0} color={line.kind === 'discount' ? 'success.fg' : undefined}>
                {formatMoney(line.amount, currency)}
              </Span>
            </Flex>
          ))}
          <Flex justify="space-between" gap="3" pt="1.5" borderTopWidth="1px" fontWeight="semibold">
            <dt>{t('estimate.total')}</dt>
            <dd>{formatMoney(total, currency)}</dd>
          </Flex>
        </Stack>
      )}
    </Stack>
  );
}
