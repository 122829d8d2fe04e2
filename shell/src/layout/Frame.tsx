import { useSession } from '@patchbay/shared-platform';
import { Box, Grid, IconButton } from '@patchbay/shared-ui/core';
import { Menu } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { HorizontalNavigation } from '../navigation/HorizontalNavigation';
import { NavigationDrawer } from '../navigation/NavigationDrawer';
import { PreviewNotice } from '../preview/PreviewNotice';
import { useAppSelector } from '../store/store';
import { useTexts } from '../texts';
import { Brand } from '../toolbar/Brand';
import { Toolbar } from '../toolbar/Toolbar';
import { ViewingBanner } from '../viewing/ViewingBanner';
import { layoutFor } from './layouts';
import { boxedWidth, toolbarHeight } from './measures';
import { publishHeight } from './publishHeight';
import { Sidebar } from './Sidebar';
import { SkipLink } from './SkipLink';

interface FrameProps {
  /** Leaves the navigation out. */
  focused: boolean;
  showsEveryone?: boolean;
  children: ReactNode;
}

/** Every layout is this one grid, so the page keeps its state when the layout changes. */
export function Frame({ focused, showsEveryone, children }: FrameProps): ReactElement {
  const t = useTexts();
  const preferences = useAppSelector((state) => state.preferences);
  const { navigation, fullToolbar, branded } = layoutFor(useSession().role, preferences.layout, focused);

  return (
    <Grid
      templateAreas={`"${fullToolbar ? 'header' : 'sidebar'} header" "sidebar main"`}
      templateColumns="auto minmax(0, 1fr)"
      templateRows="auto 1fr"
      minH="100dvh"
      {...(preferences.width === 'boxed' && {
        maxW: boxedWidth,
        mx: 'auto',
        boxShadow: '0 0 0 1px {colors.border}, 0 0 0 100vmax {colors.bg.muted}',
      })}
    >
      <SkipLink target="content" />
      <Box
        as="header"
        ref={publishHeight}
        gridArea="header"
        minW={0}
        pos="sticky"
        top="0"
        zIndex="sticky"
        bg="bg"
      >
        <Toolbar branded={branded}>
          {navigation === 'vertical' && (
            <NavigationDrawer>
              {(open) => (
                <IconButton hideFrom="md" ms="-2" icon={Menu} label={t('navigation.open')} onClick={open} />
              )}
            </NavigationDrawer>
          )}
          <Box minW={0} me={{ base: 'auto', md: '6' }} hideFrom={fullToolbar ? undefined : 'md'}>
            <Brand />
          </Box>
        </Toolbar>
        {navigation === 'horizontal' && <HorizontalNavigation />}
      </Box>
      {navigation === 'vertical' && <Sidebar belowToolbar={fullToolbar} />}
      <Box gridArea="main" minW={0}>
        <Box pos="sticky" top={toolbarHeight} zIndex="dropdown">
          <PreviewNotice />
          <ViewingBanner showsEveryone={showsEveryone} />
        </Box>
        <Box as="main" id="content" tabIndex={-1} outline="none" pb="10">
          {children}
        </Box>
      </Box>
    </Grid>
  );
}
