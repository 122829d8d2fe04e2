import { connectStripe, disconnectStripe, getStripeAccount } from '@patchbay/shared-api';
import { stripeEvents } from '@patchbay/shared-api/rules';
import {
  Button,
  Card,
  Facts,
  Flex,
  Notice,
  QueryView,
  Span,
  Stack,
  Text,
  toast,
  useAction,
} from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from './texts';

export function StripeAccount(): ReactElement {
  const t = useTexts();
  const [isConnecting, setConnecting] = useState(false);
  const disconnecting = useAction(disconnectStripe);
  const disconnect = (): void =>
    void disconnecting.run(
      {},
      {
        confirmation: {
          title: t('stripe.disconnect'),
          text: t('stripe.disconnectText'),
          confirmLabel: t('stripe.disconnect'),
          danger: true,
        },
        success: t('stripe.disconnected'),
      },
    );
  return (
    <Card title={t('stripe.title')}>
      <QueryView query={useQuery(getStripeAccount())}>
        {({ provider, is_live, webhook_url }) => (
          <Stack gap="4">
            {provider === 'stripe' ? (
              <Notice tone={is_live ? 'success' : 'warning'}>
                {t(is_live ? 'stripe.live' : 'stripe.test')}
              </Notice>
            ) : (
              <Notice>{t(`stripe.${provider}`)}</Notice>
            )}
            <Text color="fg.muted">{t('stripe.steps')}</Text>
            <Facts
              items={[
                {
                  label: t('stripe.endpoint'),
                  value: (
                    <Span overflowWrap="anywhere" userSelect="all">
                      {webhook_url}
                    </Span>
                  ),
                },
                {
                  label: t('stripe.events'),
                  value: stripeEvents.map((name) => (
                    <Text key={name} overflowWrap="anywhere">
                      {name}
                    </Text>
                  )),
                },
              ]}
            />
            <Flex justify="end" gap="2" wrap="wrap">
              {provider === 'stripe' && (
                <Button writes onClick={disconnect}>
                  {t('stripe.disconnect')}
                </Button>
              )}
              <Button writes onClick={() => setConnecting(true)}>
                {t(provider === 'stripe' ? 'stripe.replace' : 'stripe.connect')}
              </Button>
            </Flex>
          </Stack>
        )}
      </QueryView>
      {isConnecting && <ConnectDialog onClose={() => setConnecting(false)} />}
    </Card>
  );
}

function ConnectDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const connecting = useMutation(connectStripe);
  const connect = async (values: Record<'api_key' | 'webhook_secret', string>): Promise<void> => {
    await connecting.mutateAsync({
      body: { api_key: values.api_key.trim(), webhook_secret: values.webhook_secret.trim() },
    });
    toast.success(t('stripe.connected'));
    onClose();
  };
  return (
    <FormDialog
      title={t('stripe.connect')}
      description={t('stripe.connectText')}
      submitLabel={t('stripe.connect')}
      initialValues={{ api_key: '', webhook_secret: '' }}
      schema={object({
        api_key: string()
          .trim()
          .required(t('stripe.keyInvalid'))
          .matches(/^[sr]k_/, t('stripe.keyInvalid')),
        webhook_secret: string()
          .trim()
          .required(t('stripe.secretInvalid'))
          .matches(/^whsec_/, t('stripe.secretInvalid')),
      })}
      onSubmit={connect}
      onClose={onClose}
    >
      <TextField name="api_key" type="password" autoComplete="off" label={t('stripe.key')} />
      <TextField name="webhook_secret" type="password" autoComplete="off" label={t('stripe.secret')} />
    </FormDialog>
  );
}
