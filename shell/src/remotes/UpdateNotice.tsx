import { useSession, type Registry } from '@patchbay/shared-platform';
import { Button, Flex } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';
import { fetchRegistry, registryFor } from './registry';

const checkEveryMs = 60_000;

const versionsIn = ({ remotes }: Registry): string =>
  remotes.map(({ name, version }) => name + version).join();

/** Offers a reload once this user would get other releases. The tab works on with its own until then. */
export function UpdateNotice({ loaded }: { loaded: Registry }): ReactNode {
  const t = useTexts();
  const { user } = useSession();
  const { data: live } = useQuery({
    queryKey: ['/registry.json'],
    queryFn: async () => versionsIn(registryFor(await fetchRegistry(), user)),
    initialData: () => versionsIn(loaded),
    refetchInterval: checkEveryMs,
    refetchOnWindowFocus: 'always',
  });
  if (live === versionsIn(loaded)) return null;

  return (
    <Flex
      role="status"
      align="center"
      justify="center"
      gap="3"
      px="4"
      py="1.5"
      bg="accent.subtle"
      color="accent.fg"
    >
      {t('update.ready')}
      <Button size="sm" icon={RotateCw} color="fg" onClick={() => location.reload()}>
        {t('update.reload')}
      </Button>
    </Flex>
  );
}
