import { getPartnerSettings, updatePartnerSettings } from '@patchbay/shared-api';
import { Card, QueryView, Switch, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function RequirementCard(): ReactElement {
  const t = useTexts();
  const update = useAction(updatePartnerSettings);
  return (
    <Card title={t('twoStep.team')}>
      <QueryView query={useQuery(getPartnerSettings())}>
        {(settings) => (
          <Switch
            label={t('twoStep.require')}
            hint={t('twoStep.requireHint')}
            checked={settings.require_two_step}
            onChange={(require_two_step) =>
              void update.run({ body: { require_two_step } }, { success: t('settings.saved') })
            }
          />
        )}
      </QueryView>
    </Card>
  );
}
