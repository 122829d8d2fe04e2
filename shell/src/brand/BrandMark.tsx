import { Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useLogoAddress, type PartnerBrand } from './brand';

/** The logo, or else the initials. It is decoration: the name belongs beside it. */
export function BrandMark({ brand, size }: { brand: PartnerBrand; size: '7' | '8' | '12' }): ReactElement {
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
