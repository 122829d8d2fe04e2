import { Flex } from '@patchbay/shared-ui/core';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';
import { useOutage } from './useOutage';

export function OutageNotice(): ReactNode {
  const t = useTexts();
  if (!useOutage()) return null;

  return (
    <Flex
      role="status"
      align="center"
      justify="center"
      gap="2"
      px="4"
      py="2"
      bg="warning.subtle"
      color="warning.fg"
    >
      <CloudOff size={16} aria-hidden style={{ flexShrink: 0 }} />
      {t('outage')}
    </Flex>
  );
}
