import { signOut, type Identity } from '@patchbay/shared-api';
import { Button, Flex, formatDateTime } from '@patchbay/shared-ui/core';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { stopViewing } from './viewAs';

export function ViewAsBanner({ user, until }: { user: Identity; until: string }): ReactElement {
  const t = useTexts();
  const { entity_id: customerId, first_name, last_name } = user;

  useEffect(() => {
    const timer = setTimeout(() => stopViewing(customerId), Math.max(60_000, Date.parse(until) - Date.now()));
    return () => clearTimeout(timer);
  }, [customerId, until]);

  // A token that cannot be revoked is forgotten, and soon runs out.
  const stop = (): void =>
    void signOut
      .mutationFn({})
      .catch(() => undefined)
      .then(() => stopViewing(customerId));

  return (
    <Flex
      role="status"
      align="center"
      justify="center"
      gap="3"
      px="4"
      py="1.5"
      bg="warning.subtle"
      color="warning.fg"
    >
      {t('viewing.as', { name: `${first_name} ${last_name}`, time: formatDateTime(until) })}
      <Button size="sm" color="fg" flexShrink={0} onClick={stop}>
        {t('viewing.stop')}
      </Button>
    </Flex>
  );
}
