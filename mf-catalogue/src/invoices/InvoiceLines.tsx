import type { Invoice } from '@patchbay/shared-api';
import { Box, Flex, formatMoney, formatNumber, Span, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { periodOf } from './dates';
import { useTexts, type Texts } from './texts';

type Line = Invoice['lines'][number];
type Settlement = Pick<Invoice, 'status' | 'amount_credited' | 'amount_paid' | 'amount_due'>;

interface InvoiceLinesProps {
  invoice: Pick<Invoice, 'currency' | 'lines' | 'subtotal' | 'taxes' | 'total'> & Partial<Settlement>;
  /** What can be done to a line, shown after its text. */
  actionOf?: (line: Line) => ReactNode;
}

/** An invoice's lines and sums, as a list that fits a phone. */
export function InvoiceLines({ invoice, actionOf }: InvoiceLinesProps): ReactElement {
  const t = useTexts();
  const { currency, lines, subtotal, taxes, total } = invoice;
  const { status = 'draft', amount_credited = 0, amount_paid = 0, amount_due = 0 } = invoice;
  const applied = total - amount_credited - amount_paid - amount_due;
  const reductions = [
    { label: t('sums.credited'), amount: amount_credited },
    { label: t('sums.paid'), amount: amount_paid },
    { label: t(applied < 0 ? 'sums.kept' : 'sums.applied'), amount: applied },
  ].filter(({ amount }) => amount !== 0);
  return (
    <Stack gap="3" fontVariantNumeric="tabular-nums">
      <Box as="ul" aria-label={t('invoice.lines')} listStyleType="none">
        {lines.map((line, index) => (
          <Flex as="li" key={index} gap="3" py="2" borderBottomWidth="1px" align="start" _first={{ pt: 0 }}>
            <Box flex="1" minW="0">
              <Text overflowWrap="anywhere">{labelOf(t, line)}</Text>
              <Text color="fg.muted" textStyle="xs">
                {periodOf(line)}
              </Text>
            </Box>
            {actionOf?.(line)}
            <Span flexShrink={0}>{formatMoney(line.amount, currency)}</Span>
          </Flex>
        ))}
      </Box>
      <Stack as="dl" gap="1.5" w="full" maxW={{ sm: '22rem' }} alignSelf="end">
        {taxes.length > 0 && <Sum label={t('sums.subtotal')} amount={subtotal} currency={currency} />}
        {taxes.map(({ name, amount }, index) => (
          <Sum key={index} label={name} amount={amount} currency={currency} />
        ))}
        <Sum strong label={t('sums.total')} amount={total} currency={currency} />
        {status !== 'draft' && status !== 'void' && (
          <>
            {reductions.map(({ label, amount }) => (
              <Sum key={label} label={label} amount={-amount} currency={currency} />
            ))}
            <Sum strong label={t('sums.due')} amount={amount_due} currency={currency} />
          </>
        )}
      </Stack>
    </Stack>
  );
}

interface SumProps {
  label: string;
  amount: number;
  currency: string;
  strong?: boolean;
}

function Sum({ label, amount, currency, strong }: SumProps): ReactElement {
  return (
    <Flex justify="space-between" gap="3" {...(strong ? { fontWeight: 'semibold' } : { color: 'fg.muted' })}>
      <dt>{label}</dt>
      <Span as="dd" flexShrink={0}>
        {formatMoney(amount, currency)}
      </Span>
    </Flex>
  );
}

function labelOf(t: Texts, { kind, description, quantity, amount, meter }: Line): string {
  if (meter) return t('line.counted', { name: t(`meter.${meter}`), quantity: formatNumber(quantity) });
  const name =
    quantity === 1 ? description : t('line.times', { name: description, quantity: formatNumber(quantity) });
  if (kind === 'proration') return t(amount < 0 ? 'line.unused' : 'line.remaining', { name });
  if (kind === 'credited') return t('line.credited', { name });
  if (kind === 'setup') return t('line.setup', { name });
  return kind === 'discount' ? t('line.discount', { name }) : name;
}
