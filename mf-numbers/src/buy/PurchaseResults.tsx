import { listNumbers, type PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Badge, Card, Flex, Span, TextLink, type Tone } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactElement } from 'react';
import { numberColumns } from '../number/numberColumns';
import { useNumber } from '../number/useNumber';
import { useTexts } from '../texts';
import type { Purchase } from './usePurchases';

const lookAgainMs = 3000;

const tones = {
  bought: 'success',
  pending: 'warning',
  unknown: 'warning',
  failed: 'danger',
} satisfies Record<string, Tone>;

/** What became of each number of an order. It takes the focus, as the button that made it is now disabled. */
export function PurchaseResults({ purchases }: { purchases: Purchase[] }): ReactElement {
  const t = useTexts();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.focus(), []);
  return (
    <Flex ref={frame} tabIndex={-1} direction="column" outline="none">
      <Card
        flush
        title={t('order.title')}
        actions={<TextLink to={paths.numbers('inventory')}>{t('order.inventory')}</TextLink>}
      >
        <DataTable
          label={t('order.title')}
          rows={purchases}
          columns={[
            numberColumns(t).number,
            {
              header: t('order.result'),
              cell: ({ bought, refusal, phone_number }) => {
                if (refusal) return <Result kind="failed" reason={refusal} />;
                return bought ? <Ordered number={bought} /> : <Unanswered digits={phone_number} />;
              },
            },
          ]}
        />
      </Card>
    </Flex>
  );
}

/** The order may have gone through, so the number is looked for until it turns up. */
function Unanswered({ digits }: { digits: string }): ReactElement {
  const t = useTexts();
  const { data } = useQuery({
    ...listNumbers({ number: digits, type: 'not_in:external', status: 'not_in:deleted,ported_out' }),
    refetchInterval: ({ state }) => !state.data?.total && lookAgainMs,
  });
  const found = data?.data[0];
  return found ? <Ordered number={found} /> : <Result kind="unknown" reason={t('order.unanswered')} />;
}

function Ordered({ number }: { number: PhoneNumber }): ReactElement {
  return number.status === 'pending' ? <Awaited numberId={number.id} /> : <Result kind="bought" />;
}

function Awaited({ numberId }: { numberId: string }): ReactElement {
  const t = useTexts();
  const { status = 'pending', order_error } = useNumber(numberId).data ?? {};
  if (status === 'pending') return <Result kind="pending" reason={t('order.waiting')} />;
  return status === 'deleted' ? (
    <Result kind="failed" reason={order_error ?? t('order.refusedLater')} />
  ) : (
    <Result kind="bought" />
  );
}

function Result({ kind, reason }: { kind: keyof typeof tones; reason?: string }): ReactElement {
  const t = useTexts();
  return (
    <Flex align="center" wrap="wrap" gap="2" py="1">
      <Badge dot tone={tones[kind]}>
        {t(`order.outcome.${kind}`)}
      </Badge>
      <Span color="fg.muted" whiteSpace="normal">
        {reason}
      </Span>
    </Flex>
  );
}
