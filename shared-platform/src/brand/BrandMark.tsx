import { Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useLogoAddress } from './useLogoAddress';

export interface BrandMarkProps {
  brand: { initials: string; logo_url: string | null };
  size: '7' | '8' | '12';
}

/** The reseller's logo, or else its initials. It is decoration: the name belongs beside it. */
export function BrandMark({ brand, size }: BrandMarkProps): ReactElement {
  const logo = useLogoAddress(brand.logo_url);
  return (
    <Flex
      aria-hidden
      align="center"
      justify="center"
      flexShrink={0}
      boxSize={size}
      borderRadius="md"
      overflow="clip"
      // Most logos are drawn for a white page.
      bg={logo ? '#fff' : 'accent.solid'}
      color="#fff"
      fontSize="xs"
      fontWeight="semibold"
      css={{ '& img': { boxSize: 'full', objectFit: 'contain' } }}
    >
      {logo ? <img src={logo} alt="" /> : brand.initials}
    </Flex>
  );
}
