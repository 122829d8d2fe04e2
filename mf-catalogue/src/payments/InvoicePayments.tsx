import type { Payment } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Box, Button, Card, Flex, formatDay, formatMoney, Span, Stack, Text } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { RefundDialog } from './dialogs';
import { TakenBack } from './TakenBack';
import { useTexts } from './texts';

export function InvoicePayments({ payments }: { payments: Payment[] }): ReactElement | null {
  const t = useTexts();
  const isStaff = useSession().role === 'staff';
  const [refunding, setRefunding] = useState<Payment>();
  if (payments.length === 0) return null;
  return (
    <Card title={t('title')}>
      <Stack as="ul" gap="3" listStyleType="none">
        {payments.map((payment) => (
          <Flex as="li" key={payment.id} gap="3" align="start">
            <Box flex="1" minW="0">
              <Text fontWeight="medium">{t(`method.${payment.method}`)}</Text>
              <Text color="fg.muted" overflowWrap="anywhere">
                {[formatDay(payment.received_on), payment.reference].filter(Boolean).join(' · ')}
              </Text>
              <TakenBack payment={payment} />
            </Box>
            <Stack gap="1" align="end">
              <Span fontVariantNumeric="tabular-nums">{formatMoney(payment.amount, payment.currency)}</Span>
              {isStaff && payment.amount_refunded < payment.amount && !payment.is_disputed && (
                <Button writes size="sm" onClick={() => setRefunding(payment)}>
                  {t(payment.payment_intent ? 'refund.online' : 'refund.manual')}
                </Button>
              )}
            </Stack>
          </Flex>
        ))}
      </Stack>
      {refunding && <RefundDialog payment={refunding} onClose={() => setRefunding(undefined)} />}
    </Card>
  );
}
