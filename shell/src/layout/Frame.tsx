import { useSession } from '@patchbay/shared-platform';
import { Box, Flex } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { HorizontalNavigation } from '../navigation/HorizontalNavigation';
import { NavigationDrawer } from '../navigation/NavigationDrawer';
import { Brand } from '../toolbar/Brand';
import { Toolbar } from '../toolbar/Toolbar';
import { ViewingBanner } from '../viewing/ViewingBanner';
import { Sidebar } from './Sidebar';
import { SkipLink } from './SkipLink';

interface FrameProps {
  /** Leaves the navigation out. */
  focused: boolean;
  children: ReactNode;
}

/** Staff get a sidebar and end users a row of links. The page keeps its place in the tree in every layout. */
export function Frame({ focused, children }: FrameProps): ReactElement {
  const isStaff = useSession().role === 'staff';
  const hasSidebar = isStaff && !focused;
  return (
    <Flex minH="100dvh">
      <SkipLink target="content" />
      {hasSidebar && <Sidebar />}
      <Box flex="1" minW={0}>
        <Box as="header" pos="sticky" top="0" zIndex="sticky" bg="bg">
          <Toolbar>
            {hasSidebar && <NavigationDrawer />}
            <Box minW={0} hideFrom={hasSidebar ? 'md' : undefined}>
              <Brand />
            </Box>
          </Toolbar>
          {!isStaff && !focused && <HorizontalNavigation />}
          <ViewingBanner />
        </Box>
        <Box as="main" id="content" tabIndex={-1} outline="none" pb="10">
          {children}
        </Box>
      </Box>
    </Flex>
  );
}
