import { getQuote, type RateDeck } from '@patchbay/shared-api';
import { Box, Card, Flex, Input, Labelled, Span, Text, useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { formatPrice } from './formatPrice';
import { useTexts } from './texts';

export function QuoteCard({ deck }: { deck: RateDeck }): ReactElement {
  const t = useTexts();
  const [to, setTo] = useState('');
  const [seconds, setSeconds] = useState('60');
  const asked = { to: useDebounced(to.trim(), 300), seconds: useDebounced(seconds.trim(), 300) };
  const isComplete = /\d/.test(asked.to) && /^\d{1,6}$/.test(asked.seconds);
  const { data, error } = useQuery({
    ...getQuote({ rate_deck_id: deck.id, to: asked.to, seconds: Number(asked.seconds) }),
    enabled: isComplete,
  });

  function answer(): ReactElement | string {
    if (!isComplete) return t('quote.hint');
    if (!data) return error?.message ?? t('quote.loading');
    if (data.amount === null) return t('quote.none', { number: data.number });
    const destination = [`+${data.prefix}`, data.description].filter(Boolean).join(' ');
    return (
      <>
        <Span color="fg" fontWeight="semibold">
          {formatPrice(data.amount, deck.currency)}
        </Span>{' '}
        {t('quote.why', { seconds: data.billed_seconds ?? 0, destination })}
      </>
    );
  }

  return (
    <Card title={t('quote.title')}>
      <Flex gap="3" wrap="wrap" align="flex-end">
        <Box w="44">
          <Labelled label={t('field.number')}>
            {(control) => (
              <Input
                {...control}
                type="tel"
                maxLength={40}
                value={to}
                onChange={(event) => setTo(event.target.value)}
              />
            )}
          </Labelled>
        </Box>
        <Box w="24">
          <Labelled label={t('field.seconds')}>
            {(control) => (
              <Input
                {...control}
                inputMode="numeric"
                maxLength={6}
                value={seconds}
                onChange={(event) => setSeconds(event.target.value)}
              />
            )}
          </Labelled>
        </Box>
        <Text role="status" color="fg.muted" pb="2">
          {answer()}
        </Text>
      </Flex>
    </Card>
  );
}
