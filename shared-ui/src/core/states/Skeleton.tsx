import { Box, chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '../../texts';

/** Holds the place of one line of text that is on its way. */
export const Skeleton = chakra('span', {
  base: { display: 'block', h: '3.5', borderRadius: 'sm', bg: 'bg.muted', animation: 'pulse 1.6s infinite' },
});

const widths = ['60%', '85%', '45%', '70%'];

/** Holds the place of a block, and tells screen readers that it is loading. */
export function Loading({ lines = 3 }: { lines?: number }): ReactElement {
  const t = useTexts();
  return (
    <Stack role="status" aria-label={t('loading')} gap="4" p="4">
      {Array.from({ length: lines }, (_, line) => (
        <Skeleton key={line} w={widths[line % widths.length]} />
      ))}
    </Stack>
  );
}

export function PageLoading(): ReactElement {
  return (
    <Box px={{ md: '3' }} py="4">
      <Skeleton h="6" w="48" m="4" />
      <Loading lines={8} />
    </Box>
  );
}
