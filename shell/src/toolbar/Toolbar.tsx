import { Badge, Flex, Span, useReadOnly } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useRegistry } from '../console/registryContext';
import { useTexts } from '../texts';
import { UserMenu } from './UserMenu';

/** `children` come at its start. */
export function Toolbar({ children }: { children: ReactNode }): ReactElement {
  const t = useTexts();
  const { demo } = useRegistry();
  const readOnly = useReadOnly();
  return (
    <Flex
      align="center"
      gap="2"
      h="3.25rem"
      ps={{ base: '4', md: '7' }}
      pe={{ base: '2', md: '5' }}
      borderBottomWidth="1px"
    >
      {children}
      <Flex ms="auto" align="center" gap="2">
        {readOnly && <Badge>{t('toolbar.readOnly')}</Badge>}
        {demo && (
          <Span title={t('toolbar.demoHint')}>
            <Badge tone="warning">{t('toolbar.demo')}</Badge>
          </Span>
        )}
        <UserMenu />
      </Flex>
    </Flex>
  );
}
