import { getPartnerSettings, updatePartnerSettings } from '@patchbay/shared-api';
import { Card, QueryView, Stack, Switch, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const switches = [
  ['subscriptions_enabled', 'subscriptions'],
  ['porting_enabled', 'porting'],
  ['device_orders_enabled', 'deviceOrders'],
] as const;

export function SubscriptionsCard(): ReactElement {
  const t = useTexts();
  const update = useAction(updatePartnerSettings);
  return (
    <Card title={t('navigation.group.sales')}>
      <QueryView query={useQuery(getPartnerSettings())}>
        {(settings) => (
          <Stack gap="4">
            {switches.map(([setting, name]) => (
              <Switch
                key={setting}
                label={t(`settings.${name}`)}
                hint={t(`settings.${name}Hint`)}
                checked={settings[setting]}
                onChange={(isOn) =>
                  void update.run({ body: { [setting]: isOn } }, { success: t('settings.saved') })
                }
              />
            ))}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}
