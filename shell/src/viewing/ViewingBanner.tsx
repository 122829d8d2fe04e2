import { paths, useCurrentCustomer } from '@patchbay/shared-platform';
import { Flex, IconButton, Span, TextLink } from '@patchbay/shared-ui/core';
import { Building2, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';

export function ViewingBanner(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { currentCustomer, setCurrentCustomer } = useCurrentCustomer();
  if (!currentCustomer) return null;

  const Icon = currentCustomer.type === 'business' ? Building2 : UserRound;
  // Leaves first: a list that lost its customer would redirect to somewhere else.
  const clear = async (): Promise<void> => {
    await navigate(paths.customers(), { flushSync: true });
    setCurrentCustomer(null);
  };

  return (
    <Flex
      as="section"
      aria-label={t('viewing.region')}
      align="center"
      gap="2"
      px={{ base: '4', md: '7' }}
      py="1"
      bg="accent.subtle"
      color="accent.fg"
      borderBottomWidth="1px"
    >
      <Icon aria-hidden />
      <Span truncate>
        {t('viewing.label')}{' '}
        <TextLink to={paths.customer(currentCustomer.id)} fontWeight="semibold">
          {currentCustomer.name}
        </TextLink>
      </Span>
      <IconButton
        size="sm"
        color="inherit"
        icon={X}
        label={t('viewing.clear')}
        onClick={() => void clear()}
      />
    </Flex>
  );
}
