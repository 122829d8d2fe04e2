import { Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function ProductMark(): ReactElement {
  const t = useTexts();
  return (
    <Flex
      align="center"
      justify="center"
      gap="2.5"
      fontSize="lg"
      fontWeight="semibold"
      letterSpacing="-0.02em"
    >
      <Flex boxSize="8" borderRadius="lg" bg="accent.solid">
        <svg aria-hidden viewBox="0 0 32 32" fill="none" stroke="#fff" strokeWidth="2.2">
          <circle cx="10" cy="11" r="3" />
          <circle cx="22" cy="11" r="3" />
          <path d="M10 14v4a6 6 0 0 0 12 0v-4" />
        </svg>
      </Flex>
      {t('product')}
    </Flex>
  );
}
