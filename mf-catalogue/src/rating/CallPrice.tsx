import { listCallCharges, type CallCharge } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { Badge, Card, Facts, Flex, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { formatPrice } from './formatPrice';
import { useTexts } from './texts';

/** Nothing for a call that is not billed. */
export function CallPrice({ callId }: SlotProps['call.section/v1']): ReactElement | null {
  const t = useTexts();
  const query = useQuery(listCallCharges({ call_id: callId }));
  if (query.isPending || query.data?.data.length === 0) return null;
  return (
    <Card title={t('price.title')}>
      <QueryView query={query}>
        {({ data }) => (
          <Stack gap="5">
            {data.map((charge) => (
              <Charge key={charge.id} charge={charge} />
            ))}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}

function Charge({ charge }: { charge: CallCharge }): ReactElement {
  const t = useTexts();
  const { meter, number, amount, rate, connect_fee, cost, included_seconds, prefix, currency } = charge;
  const price = (value: string): string => formatPrice(value, currency);
  const source = [charge.addon_name ?? charge.deck_name, prefix && `+${prefix}`].filter(Boolean).join(', ');
  const billed = {
    billed: charge.billed_seconds ?? 0,
    used: charge.quantity,
    increments: `${charge.first_increment}/${charge.next_increment}`,
  };
  const facts = [
    { label: t('price.pricedBy'), value: source },
    { label: t('field.rate'), value: rate && price(rate) },
    { label: t('price.billed'), value: rate && t('price.billedValue', billed) },
    {
      label: t('price.included'),
      value: included_seconds > 0 && t('price.seconds', { seconds: included_seconds }),
    },
    { label: t('field.fee'), value: connect_fee && connect_fee !== '0' && price(connect_fee) },
    { label: t('margins.cost'), value: cost === null ? t('price.unknown') : cost && price(cost) },
  ];
  return (
    <Stack gap="3">
      <Flex justify="space-between" gap="3" fontWeight="semibold">
        <Text>{t(`meter.${meter}`, { number: number ?? '' })}</Text>
        {amount === null ? <Badge tone="warning">{t('price.none')}</Badge> : <Text>{price(amount)}</Text>}
      </Flex>
      <Facts items={facts.filter(({ value }) => value)} />
    </Stack>
  );
}
