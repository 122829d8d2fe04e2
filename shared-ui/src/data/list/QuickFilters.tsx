import { Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { TextLink } from '../../core/controls/TextLink';
import { useTexts } from '../../texts';
import type { ListState } from './useListState';

/** A column to the left of the table, or a row above it where there is no room. */
export function QuickFilters({ links }: { links: ListState['quickLinks'] }): ReactElement {
  const t = useTexts();
  return (
    <Flex
      as="nav"
      aria-label={t('list.quickFilters')}
      direction={{ xl: 'column' }}
      flexShrink={0}
      w={{ xl: '36' }}
      gap="0.5"
      overflowX="auto"
    >
      {links.map(({ label, to, current }) => (
        <TextLink
          key={label}
          to={to}
          aria-current={current || undefined}
          flexShrink={0}
          px="2.5"
          py="1.5"
          borderRadius="md"
          color="fg.muted"
          _hover={{ color: 'fg', textDecoration: 'none' }}
          _focusVisible={{ outlineOffset: '-2px' }}
          css={{ '&[aria-current]': { bg: 'bg.muted', color: 'fg' } }}
        >
          {label}
        </TextLink>
      ))}
    </Flex>
  );
}
