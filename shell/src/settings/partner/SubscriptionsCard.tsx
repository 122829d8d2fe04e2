import { getPartnerSettings, updatePartnerSettings } from '@patchbay/shared-api';
import { Card, QueryView, Switch, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../../texts';

export function SubscriptionsCard(): ReactElement {
  const t = useTexts();
  const update = useAction(updatePartnerSettings);
  return (
    <Card title={t('navigation.group.sales')}>
      <QueryView query={useQuery(getPartnerSettings())}>
        {(settings) => (
          <Switch
            label={t('settings.subscriptions')}
            hint={t('settings.subscriptionsHint')}
            checked={settings.subscriptions_enabled}
            onChange={(subscriptions_enabled) =>
              void update.run({ body: { subscriptions_enabled } }, { success: t('settings.saved') })
            }
          />
        )}
      </QueryView>
    </Card>
  );
}
