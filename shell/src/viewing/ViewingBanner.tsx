import { paths, useCurrentCustomer } from '@patchbay/shared-platform';
import { Flex, IconButton, Span, TextLink } from '@patchbay/shared-ui/core';
import { Building2, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useNavigation } from '../navigation/useNavigation';
import { useTexts } from '../texts';

export function ViewingBanner({ showsEveryone }: { showsEveryone?: boolean }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { currentCustomer, setCurrentCustomer } = useCurrentCustomer();
  const isNarrowedByLink = useSearchParams()[0].has('customer_id');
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
      wrap="wrap"
      columnGap="2"
      px={{ base: '4', md: '7' }}
      py="1"
      bg="accent.subtle"
      color="accent.fg"
      borderBottomWidth="1px"
    >
      <Icon aria-hidden />
      <Span truncate maxW="calc(100% - 4.5rem)">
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
      {showsEveryone && !isNarrowedByLink && <EveryoneNote />}
    </Flex>
  );
}

function EveryoneNote(): ReactNode {
  const t = useTexts();
  const theirs = useNavigation().find((entry) => entry.current)?.forCustomer;
  return (
    <Span ms={{ md: 'auto' }} fontSize="xs">
      {t('viewing.everyone')}{' '}
      {theirs && (
        <TextLink to={theirs} textDecoration="underline">
          {t('viewing.narrow')}
        </TextLink>
      )}
    </Span>
  );
}
