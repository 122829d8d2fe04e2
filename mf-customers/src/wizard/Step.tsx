import { Badge, Box, Card, Flex, Span, Text } from '@patchbay/shared-ui/core';
import { Check, Minus } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';

const steps = ['profile', 'address', 'line'] as const;
type Step = (typeof steps)[number];

const marker = {
  align: 'center',
  justify: 'center',
  flexShrink: 0,
  boxSize: '6',
  borderRadius: 'full',
  fontSize: 'xs',
  fontWeight: 'semibold',
};

export function OpenStep({ step, children }: { step: Step; children: ReactNode }): ReactElement {
  const t = useTexts();
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const number = steps.indexOf(step) + 1;

  // The button that ended the step before is gone, and the keyboard's place with it.
  useEffect(() => {
    if (number > 1) title.current?.focus();
  }, [number]);

  return (
    <Card flush as="section" aria-labelledby={titleId} aria-current="step">
      <Flex align="center" gap="3" px="4" py="3" borderBottomWidth="1px">
        <Flex aria-hidden {...marker} bg="accent.solid" color="white">
          {number}
        </Flex>
        <Box as="h2" ref={title} id={titleId} tabIndex={-1} flex="1" fontWeight="semibold" outline="none">
          {t(`wizard.${step}`)}
        </Box>
        <Span color="fg.muted" fontSize="xs">
          {t('wizard.position', { number, total: steps.length })}
        </Span>
      </Flex>
      <Box p="4">{children}</Box>
    </Card>
  );
}

interface FinishedStepProps {
  step: Step;
  summary: string;
  skipped?: boolean;
}

export function FinishedStep({ step, summary, skipped }: FinishedStepProps): ReactElement {
  const t = useTexts();
  const titleId = useId();
  return (
    <Card flush as="section" aria-labelledby={titleId}>
      <Flex align="center" gap="3" px="4" py="3">
        <Flex
          aria-hidden
          {...marker}
          bg={skipped ? 'bg.muted' : 'success.subtle'}
          color={skipped ? 'fg.muted' : 'success.fg'}
        >
          {skipped ? <Minus /> : <Check />}
        </Flex>
        <Box flex="1" minW={0}>
          <Box as="h2" id={titleId} fontWeight="semibold">
            {t(`wizard.${step}`)}
          </Box>
          <Text color="fg.muted" overflowWrap="anywhere">
            {summary}
          </Text>
        </Box>
        {skipped ? <Badge>{t('wizard.skipped')}</Badge> : <Badge tone="success">{t('wizard.done')}</Badge>}
      </Flex>
    </Card>
  );
}
