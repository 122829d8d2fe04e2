import { syncCarrierNumbers, type CarrierSettings } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Facts,
  Flex,
  formatDateTime,
  formatNumber,
  Notice,
  Stack,
  Text,
  TextLink,
  useAction,
} from '@patchbay/shared-ui/core';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Sync = NonNullable<CarrierSettings['sync']>;

const tones = { running: 'neutral', done: 'success', failed: 'danger' } as const;
const mostNamed = 20;

export function SyncCard({ settings: { sync } }: { settings: CarrierSettings }): ReactElement {
  const t = useTexts();
  const start = useAction(syncCarrierNumbers);
  return (
    <Card
      title={t('carrier.sync.title')}
      actions={<TextLink to={paths.numbers('inventory')}>{t('carrier.sync.inventory')}</TextLink>}
    >
      <Stack gap="4">
        <Text color="fg.muted">{t('carrier.sync.intro')}</Text>
        {sync && <Report sync={sync} />}
        <Flex>
          <Button writes icon={RefreshCw} busy={start.busy} onClick={() => void start.run({})}>
            {t('carrier.sync.start')}
          </Button>
        </Flex>
      </Stack>
    </Card>
  );
}

function Report({ sync }: { sync: Sync }): ReactElement {
  const t = useTexts();
  const { status, error, inactive, unavailable, on_other_connections } = sync;
  const named = [...unavailable.slice(0, mostNamed), ...(unavailable.length > mostNamed ? ['…'] : [])];
  return (
    <>
      <div role="status">
        <Notice tone={tones[status]}>
          {t(`carrier.sync.status.${status}`)} {error}
        </Notice>
      </div>
      <Facts
        items={[
          { label: t('carrier.sync.started'), value: formatDateTime(sync.started_at) },
          { label: t('carrier.sync.added'), value: formatNumber(sync.added) },
          { label: t('carrier.sync.existing'), value: formatNumber(sync.existing) },
        ]}
      />
      {on_other_connections > 0 && (
        <Notice tone="warning">{t('carrier.sync.elsewhere', { count: on_other_connections })}</Notice>
      )}
      {unavailable.length > 0 && (
        <Notice tone="warning">
          {t('carrier.sync.unavailable', { count: unavailable.length, numbers: named.join(', ') })}
        </Notice>
      )}
      {inactive > 0 && <Notice>{t('carrier.sync.inactive', { count: inactive })}</Notice>}
    </>
  );
}
