import { Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { NavigationLink } from './NavigationLink';
import { useNavigation } from './useNavigation';

export function HorizontalNavigation(): ReactElement {
  const t = useTexts();
  return (
    <Flex
      as="nav"
      aria-label={t('navigation.label')}
      gap="1"
      px={{ base: '2', md: '5' }}
      py="1.5"
      overflowX="auto"
      borderBottomWidth="1px"
    >
      {useNavigation().map((entry) => (
        <NavigationLink key={entry.to} entry={entry} />
      ))}
    </Flex>
  );
}
