import { Slot, useSession } from '@patchbay/shared-platform';
import { Badge, Flex, Span, useReadOnly } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useRegistry } from '../console/registryContext';
import { toolbarHeight } from '../layout/measures';
import { QuickPanelButton } from '../quickPanel/QuickPanelButton';
import { GlobalSearch } from '../search/GlobalSearch';
import { useTexts } from '../texts';
import { AppearanceMenu } from './AppearanceMenu';
import { LanguageMenu } from './LanguageMenu';
import { UserMenu } from './UserMenu';

/** On the partner's colour, the theme's neutrals are redefined for the toolbar's own links and buttons. */
const onAccent = {
  bg: 'accent.solid',
  '& :is(a, button)': {
    '--chakra-colors-fg': '#fff',
    '--chakra-colors-fg-muted': '#fff',
    '--chakra-colors-bg-muted': 'rgb(0 0 0 / 0.2)',
    '--chakra-colors-accent-solid': 'rgb(0 0 0 / 0.25)',
    outlineColor: '#fff',
  },
};

interface ToolbarProps {
  /** Paints it in the partner's colour. */
  branded: boolean;
  /** What comes at its start. */
  children: ReactNode;
}

export function Toolbar({ branded, children }: ToolbarProps): ReactElement {
  const t = useTexts();
  const { demo } = useRegistry();
  const readOnly = useReadOnly();
  const isViewing = Boolean(useSession().user.views_until);
  return (
    <Flex
      pos="relative"
      align="center"
      gap={{ base: '1', md: '2' }}
      h={toolbarHeight}
      ps={{ base: '4', md: '7' }}
      pe={{ base: '2', md: '5' }}
      borderBottomWidth="1px"
      css={branded ? onAccent : undefined}
    >
      {children}
      <GlobalSearch />
      <Flex ms={{ md: 'auto' }} align="center" gap="1">
        {readOnly && (
          <Span hideBelow="sm">
            <Badge>{t('toolbar.readOnly')}</Badge>
          </Span>
        )}
        {demo && (
          <Span mx="1" title={t('toolbar.demoHint')}>
            <Badge tone="warning">{t('toolbar.demo')}</Badge>
          </Span>
        )}
        <Slot compact name="toolbar.item/v1" props={{}} />
        <LanguageMenu />
        <AppearanceMenu />
        <QuickPanelButton />
        {!isViewing && <UserMenu />}
      </Flex>
    </Flex>
  );
}
