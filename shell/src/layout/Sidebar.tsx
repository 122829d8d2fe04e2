import { Box, Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { VerticalNavigation } from '../navigation/VerticalNavigation';
import { Brand } from '../toolbar/Brand';

/** Folds to its icons under 1400 px. On a phone the toolbar's drawer takes its place. */
export function Sidebar(): ReactElement {
  return (
    <Box
      as="aside"
      hideBelow="md"
      flexShrink={0}
      w={{ base: '3.5625rem', '2xl': '13.5rem' }}
      bg="bg.subtle"
      borderEndWidth="1px"
    >
      <Box pos="sticky" top="0" maxH="100dvh" overflowY="auto" px="3" pb="4">
        <Flex align="center" h="3.25rem" mb="3" px="0.5">
          <Brand folds />
        </Flex>
        <VerticalNavigation folds />
      </Box>
    </Box>
  );
}
