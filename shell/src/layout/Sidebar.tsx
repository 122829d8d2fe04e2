import { Box, Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { VerticalNavigation } from '../navigation/VerticalNavigation';
import { Brand } from '../toolbar/Brand';
import { sidebarWidth, toolbarHeight } from './measures';

/** On a phone the toolbar's drawer takes its place. */
export function Sidebar({ belowToolbar }: { belowToolbar: boolean }): ReactElement {
  const top = belowToolbar ? toolbarHeight : '0px';
  return (
    <Box as="aside" gridArea="sidebar" hideBelow="md" w={sidebarWidth} bg="bg.subtle" borderEndWidth="1px">
      <Box pos="sticky" top={top} maxH={`calc(100dvh - ${top})`} overflowY="auto" px="3" pb="4">
        {!belowToolbar && (
          <Flex align="center" h={toolbarHeight} px="0.5">
            <Brand folds />
          </Flex>
        )}
        <Box pt="2">
          <VerticalNavigation folds />
        </Box>
      </Box>
    </Box>
  );
}
