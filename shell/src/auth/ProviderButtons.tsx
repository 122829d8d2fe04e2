import { Button, Flex, Notice } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { KeyRound } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useTexts } from '../texts';
import { leaveForProvider, returnFromProvider, takePendingSignIn, type Pending } from './providerFlow';
import { useAuthState } from './useAuthState';
import type { FirstStep } from './useSignIn';

interface ProviderButtonsProps {
  providers: { name: string }[];
  onReturn: (answer: FirstStep) => void;
}

const rule = { content: '""', flex: '1', borderTopWidth: '1px' };

/** A button for each OpenID Connect provider. Providers send the user back to this page, where it finishes. */
export function ProviderButtons({ providers, onReturn }: ProviderButtonsProps): ReactElement {
  const t = useTexts();
  const { returnTo } = useAuthState();
  const { remember } = useFormikContext<{ remember: boolean }>().values;
  const leaving = useMutation({
    mutationFn: (name: string) => leaveForProvider(name, { remember, returnTo }),
  });
  const returning = useProviderAnswer(onReturn);
  const error = leaving.isIdle ? returning.error : leaving.error;

  return (
    <>
      {providers.length > 0 && (
        <Flex align="center" gap="3" color="fg.muted" fontSize="xs" _before={rule} _after={rule}>
          {t('login.or')}
        </Flex>
      )}
      {error && <Notice tone="danger">{error.message}</Notice>}
      {providers.map(({ name }) => (
        <Button
          key={name}
          size="lg"
          icon={KeyRound}
          busy={returning.isPending || (leaving.isPending && leaving.variables === name)}
          onClick={() => leaving.mutate(name)}
        >
          {t('login.provider', { name })}
        </Button>
      ))}
    </>
  );
}

function useProviderAnswer(onReturn: (answer: FirstStep) => void): {
  isPending: boolean;
  error: Error | null;
} {
  const navigate = useNavigate();
  const { search } = useLocation();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (pending: Pending) => {
      // Takes the code out of the history, and puts the deep link where the sign-in page looks for it.
      await navigate(
        { search: '' },
        { replace: true, state: { returnTo: pending.returnTo }, flushSync: true },
      );
      onReturn(await returnFromProvider(pending, search));
    },
  });

  useEffect(() => {
    const pending = new URLSearchParams(search).has('state') && takePendingSignIn();
    if (pending) mutate(pending);
  }, [search, mutate]);
  return { isPending, error };
}
