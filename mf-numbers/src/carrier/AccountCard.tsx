import {
  checkCarrierKey,
  getCarrierRemovalImpact,
  removeCarrier,
  type CarrierSettings,
} from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Facts,
  Flex,
  impactOf,
  Notice,
  Span,
  Stack,
  Text,
  toast,
  useAction,
} from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from './texts';
import { ConnectionDialog, type CheckedKey } from './ConnectionDialog';
import { KeyDialog } from './KeyDialog';

type Account = NonNullable<CarrierSettings['account']>;

export function AccountCard({ settings }: { settings: CarrierSettings }): ReactElement {
  const t = useTexts();
  const { carrier, can_connect, account } = settings;
  const [isAskingKey, setAskingKey] = useState(false);
  const [checked, setChecked] = useState<CheckedKey>();
  const askKey = (): void => setAskingKey(true);

  return (
    <Card title={t('carrier.account')}>
      <Stack gap="4">
        {carrier === 'none' && <Notice tone="warning">{t('carrier.notConfigured')}</Notice>}
        {carrier === 'simulated' && <Notice tone="accent">{t('carrier.simulated')}</Notice>}
        {account ? (
          <Connected account={account} onReplaceKey={askKey} onChangeConnection={setChecked} />
        ) : (
          <Text color="fg.muted">{t('carrier.intro')}</Text>
        )}
        {!can_connect && <Text color="fg.muted">{t('carrier.notInDemo')}</Text>}
        {can_connect && !account && (
          <Flex>
            <Button writes variant="primary" onClick={askKey}>
              {t('carrier.connect')}
            </Button>
          </Flex>
        )}
      </Stack>
      {isAskingKey && <KeyDialog onChecked={setChecked} onClose={() => setAskingKey(false)} />}
      {checked && !isAskingKey && (
        <ConnectionDialog
          checked={checked}
          current={account?.connection_id}
          onClose={() => setChecked(undefined)}
        />
      )}
    </Card>
  );
}

interface ConnectedProps {
  account: Account;
  onReplaceKey: () => void;
  onChangeConnection: (checked: CheckedKey) => void;
}

function Connected({ account, onReplaceKey, onChangeConnection }: ConnectedProps): ReactElement {
  const t = useTexts();
  const { key_ending, connection_id, connection_name } = account;
  const removal = useAction(removeCarrier);
  const onError = (error: Error): void => toast.error(error);
  const listing = useMutation({ ...checkCarrierKey, onSuccess: onChangeConnection, onError });
  const { user } = useSession();
  const check = useMutation({
    ...checkCarrierKey,
    onSuccess: ({ connections }) =>
      connections.some(({ id, active, can_call_out }) => id === connection_id && active && can_call_out)
        ? toast.success(t('carrier.keyWorks'))
        : toast.error(t('carrier.connectionGone', { name: connection_name })),
    onError,
  });

  const remove = (): void =>
    void removal.run(
      {},
      {
        confirmation: {
          title: t('carrier.removeTitle'),
          text: t('carrier.removeText'),
          impact: impactOf(getCarrierRemovalImpact({ ids: [user.entity_id] }), (kind, count) =>
            t(`carrier.impact.${kind}`, { count }),
          ),
          confirmLabel: t('carrier.remove'),
          danger: true,
        },
        success: t('carrier.removed'),
      },
    );

  return (
    <>
      {key_ending === null && <Notice tone="danger">{t('carrier.keyUnreadable')}</Notice>}
      <Facts
        items={[
          { label: t('carrier.title'), value: 'Telnyx' },
          { label: t('carrier.key'), value: key_ending && <Span fontFamily="mono">…{key_ending}</Span> },
          { label: t('carrier.connection'), value: connection_name },
        ]}
      />
      <Flex wrap="wrap" gap="2">
        <Button writes busy={check.isPending} onClick={() => check.mutate({ body: {} })}>
          {t('carrier.check')}
        </Button>
        <Button writes onClick={onReplaceKey}>
          {t('carrier.replaceKey')}
        </Button>
        <Button writes busy={listing.isPending} onClick={() => listing.mutate({ body: {} })}>
          {t('carrier.changeConnection')}
        </Button>
        <Button writes busy={removal.busy} onClick={remove}>
          {t('carrier.remove')}
        </Button>
      </Flex>
    </>
  );
}
