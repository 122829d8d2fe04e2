import { Flex, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const sections = ['invoices', 'payments', 'aging', 'rates', 'taxes'] as const;

/** Billing's lists share one entry of the navigation, which has no room for five. */
export function BillingSections({ current }: { current: (typeof sections)[number] }): ReactElement {
  const t = useTexts();
  return (
    <Flex
      as="nav"
      aria-label={t('billing.title')}
      gap={{ base: '4', md: '5' }}
      px={{ base: '4', md: '7' }}
      overflowX="auto"
      borderBottomWidth="1px"
    >
      {sections.map((section) => (
        <TextLink
          key={section}
          to={`/${section}`}
          aria-current={section === current ? 'page' : undefined}
          display="flex"
          alignItems="center"
          h="10"
          color="fg.muted"
          fontWeight="medium"
          whiteSpace="nowrap"
          borderBottomWidth="2px"
          borderColor="transparent"
          _hover={{ color: 'fg' }}
          _currentPage={{ color: 'fg', borderColor: 'accent.fg' }}
          _focusVisible={{ outlineOffset: '-2px' }}
        >
          {t(`billing.${section}`)}
        </TextLink>
      ))}
    </Flex>
  );
}
