import { Box, Button, Flex } from '@patchbay/shared-ui/core';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { NavigationDrawer } from './NavigationDrawer';
import { NavigationLink } from './NavigationLink';
import { useNavigation } from './useNavigation';

const mostTabs = 4;

const tabStyle = {
  flex: '1 1 auto',
  flexDirection: 'column',
  justifyContent: 'center',
  gap: '0.5',
  h: '12',
  px: '1',
  fontSize: 'xs',
} as const;

/** A row of links. A phone has room for a few, as tabs, and the rest are behind More. */
export function HorizontalNavigation(): ReactElement {
  const t = useTexts();
  const entries = useNavigation();
  const pinned = entries.filter((entry) => entry.pinned);
  const tabs = (pinned.length > 0 ? pinned : entries).slice(0, mostTabs);
  const isElsewhere = entries.some((entry) => entry.current && !tabs.includes(entry));

  return (
    <Flex
      as="nav"
      aria-label={t('navigation.label')}
      gap="1"
      px={{ base: '2', md: '5' }}
      py={{ base: '1', md: '1.5' }}
      overflowX="auto"
      borderBottomWidth="1px"
    >
      {entries.map((entry) => (
        <Box
          key={entry.to}
          display={{ base: tabs.includes(entry) ? 'contents' : 'none', md: 'contents' }}
          css={{ '& > a': { mdDown: tabStyle } }}
        >
          <NavigationLink entry={entry} />
        </Box>
      ))}
      <NavigationDrawer>
        {(open) => (
          <Button
            hideFrom="md"
            variant="ghost"
            icon={Ellipsis}
            onClick={open}
            {...tabStyle}
            {...(isElsewhere && { bg: 'accent.subtle', color: 'accent.fg' })}
          >
            {t('navigation.more')}
          </Button>
        )}
      </NavigationDrawer>
    </Flex>
  );
}
