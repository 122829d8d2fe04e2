import { viewAsCustomer } from '@patchbay/shared-api';
import { paths, useCurrentCustomer, useSession } from '@patchbay/shared-platform';
import { Button, Flex, IconButton, Span, TextLink, toast } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { Building2, Eye, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useNavigation } from '../navigation/useNavigation';
import { useTexts } from '../texts';
import { startViewing } from './viewAs';
import { ViewAsBanner } from './ViewAsBanner';

export function ViewingBanner({ showsEveryone }: { showsEveryone?: boolean }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { currentCustomer, setCurrentCustomer } = useCurrentCustomer();
  const isNarrowedByLink = useSearchParams()[0].has('customer_id');
  const { user } = useSession();
  const viewAs = useMutation(viewAsCustomer);
  if (user.views_until) return <ViewAsBanner user={user} until={user.views_until} />;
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
      <Button
        size="sm"
        variant="ghost"
        color="inherit"
        hideBelow="md"
        icon={Eye}
        busy={viewAs.isPending}
        onClick={() =>
          viewAs.mutate(
            { customer_id: currentCustomer.id },
            {
              onSuccess: ({ access_token }) => startViewing(access_token),
              onError: (error) => toast.error(error),
            },
          )
        }
      >
        {t('viewing.viewAs')}
      </Button>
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
