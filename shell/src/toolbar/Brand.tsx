import { BrandMark, paths, useSession } from '@patchbay/shared-platform';
import { Flex, Span, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { brandOf } from '../brand/brand';

/** The partner's mark and name, which lead home. With `folds`, the name goes under 1400 px. */
export function Brand({ folds }: { folds?: boolean }): ReactElement {
  const { role, user } = useSession();
  return (
    <TextLink
      to={paths.home(role)}
      display="flex"
      alignItems="center"
      gap="2.5"
      minW={0}
      color="fg"
      fontWeight="semibold"
      _hover={{ textDecoration: 'none' }}
    >
      <BrandMark brand={brandOf(user)} size="7" />
      <Flex minW={0} srOnly={folds ? { base: true, '2xl': false } : undefined}>
        <Span truncate>{user.wlname}</Span>
      </Flex>
    </TextLink>
  );
}
