import { BrandMark } from '@patchbay/shared-platform';
import { Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useBranding } from './useBranding';

/** Whose portal this is: the partner's on their own host, and the product's on any other. */
export function ProductMark(): ReactElement {
  const t = useTexts();
  const { data, isFetched } = useBranding();
  const brand = data?.brand;
  return (
    <Flex
      // A partner's customers must not glimpse the product's name first.
      visibility={isFetched ? undefined : 'hidden'}
      align="center"
      justify="center"
      gap="2.5"
      fontSize="lg"
      fontWeight="semibold"
      letterSpacing="-0.02em"
    >
      {brand ? (
        <BrandMark brand={brand} size="8" />
      ) : (
        <Flex boxSize="8" borderRadius="lg" bg="accent.solid">
          <svg aria-hidden viewBox="0 0 32 32" fill="none" stroke="#fff" strokeWidth="2.2">
            <circle cx="10" cy="11" r="3" />
            <circle cx="22" cy="11" r="3" />
            <path d="M10 14v4a6 6 0 0 0 12 0v-4" />
          </svg>
        </Flex>
      )}
      <span>{brand?.name ?? t('product')}</span>
    </Flex>
  );
}
