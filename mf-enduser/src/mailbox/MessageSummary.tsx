import { Box, Flex, Span, VisuallyHidden } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

interface MessageSummaryProps {
  title: string;
  unread: boolean;
  badge?: ReactNode;
  facts: (string | null | undefined)[];
  children?: ReactNode;
}

/** The words of a message's row. They leave room for one button beside them. */
export function MessageSummary({ title, unread, badge, facts, children }: MessageSummaryProps): ReactElement {
  const t = useTexts();
  return (
    <Box flex="1 1 0" minW={0}>
      <Flex align="center" wrap="wrap" columnGap="2">
        <Flex align="center" gap="2" minW={0}>
          {unread && (
            <Span boxSize="2" flexShrink={0} borderRadius="full" bg="accent.fg">
              <VisuallyHidden>{t('mailbox.unread')}</VisuallyHidden>
            </Span>
          )}
          <Span fontWeight={unread ? 'semibold' : 'medium'} truncate>
            {title}
          </Span>
        </Flex>
        {badge}
      </Flex>
      <Flex wrap="wrap" columnGap="3" color="fg.muted" fontSize="xs" fontVariantNumeric="tabular-nums">
        {facts.filter(Boolean).map((fact, index) => (
          <Span key={index} truncate>
            {fact}
          </Span>
        ))}
      </Flex>
      {children}
    </Box>
  );
}
