import { Box, Flex, Stack } from '@chakra-ui/react';
import { Inbox, RotateCw, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../texts';
import { Button } from '../controls/Button';
import { toneColors, type Tone } from '../display/tone';
import { TabTitle } from '../theme/TabTitle';

export interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  icon?: LucideIcon;
  tone?: Tone;
  /** Set when this stands in for a whole page, whose heading it then carries. */
  page?: boolean;
  /** What the user can do about it. */
  children?: ReactNode;
}

export function EmptyState(props: EmptyStateProps): ReactElement {
  const { title, description, icon: Icon = Inbox, tone = 'neutral', page, children } = props;
  return (
    <Stack align="center" gap="1" px="4" py={page ? '24' : '8'} textAlign="center">
      {page && <TabTitle page={title} />}
      <Flex align="center" justify="center" boxSize="9" mb="2" borderRadius="lg" {...toneColors(tone)}>
        <Icon aria-hidden />
      </Flex>
      <Box as={page ? 'h1' : 'p'} fontSize={page ? 'lg' : 'sm'} fontWeight="medium">
        {title}
      </Box>
      {description && (
        <Box maxW="md" color="fg.muted" overflowWrap="anywhere">
          {description}
        </Box>
      )}
      {children && (
        <Flex gap="2" mt="3">
          {children}
        </Flex>
      )}
    </Stack>
  );
}

export interface ErrorStateProps {
  title?: string;
  error: unknown;
  onRetry: () => void;
  page?: boolean;
}

/** Says what failed and why, and offers Retry. */
export function ErrorState({ title, error, onRetry, page }: ErrorStateProps): ReactElement {
  const t = useTexts();
  return (
    <div role="alert">
      <EmptyState
        title={title ?? t('loadFailed')}
        description={messageOf(error)}
        icon={TriangleAlert}
        tone="danger"
        page={page}
      >
        <Button icon={RotateCw} onClick={onRetry}>
          {t('retry')}
        </Button>
      </EmptyState>
    </div>
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
