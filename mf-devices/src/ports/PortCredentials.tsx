import { revealPortCredentials, type Port } from '@patchbay/shared-api';
import { Button, Facts, Flex, Span } from '@patchbay/shared-ui/core';
import { FieldGroup } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function PortCredentials({ port }: { port: Port }): ReactElement {
  const t = useTexts();
  // Once hidden or closed, the password is not kept in the cache.
  const { data, error, isPending, mutate, reset } = useMutation({ ...revealPortCredentials, gcTime: 0 });
  const masked = (secret: string | undefined): ReactElement =>
    secret ? (
      <Span fontFamily="mono" fontSize="xs" userSelect="all">
        {secret}
      </Span>
    ) : (
      <Span role="img" aria-label={t('credentials.hidden')} color="fg.muted">
        ••••••••••••
      </Span>
    );

  return (
    <FieldGroup label={t('credentials.title')} hint={t('credentials.hint')} error={error?.message}>
      <Flex
        align="flex-start"
        justify="space-between"
        wrap="wrap"
        gap="3"
        p="3"
        bg="bg.subtle"
        borderRadius="md"
      >
        <Facts
          items={[
            { label: t('credentials.username'), value: masked(data?.username) },
            { label: t('credentials.password'), value: masked(data?.password) },
          ]}
        />
        <Button
          writes
          size="sm"
          icon={data ? EyeOff : Eye}
          busy={isPending}
          onClick={() => (data ? reset() : mutate({ device_id: port.device_id, port_id: port.id }))}
        >
          {data ? t('credentials.hide') : t('credentials.reveal')}
        </Button>
      </Flex>
    </FieldGroup>
  );
}
