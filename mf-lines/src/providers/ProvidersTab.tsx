import { getProviders, listUnconfirmed } from '@patchbay/shared-api';
import { providedSettings } from '@patchbay/shared-api/rules';
import { Badge, Card, Notice, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { SenderForm } from './SenderForm';
import { useTexts } from './texts';
import { UnconfirmedCard } from './UnconfirmedCard';

const tones = { ready: 'success', simulated: 'accent', needs_sender: 'warning', missing: undefined } as const;

/** The outside services that lines' settings need, and the settings that wait for staff. */
export function ProvidersTab(): ReactElement {
  const t = useTexts();
  const [providers, unconfirmed] = [useQuery(getProviders()), useQuery(listUnconfirmed())];
  return (
    <QueryView query={providers}>
      {(states) => (
        <Stack gap="4">
          <QueryView query={unconfirmed}>
            {({ data }) => data.length > 0 && <UnconfirmedCard waiting={data} />}
          </QueryView>
          {providedSettings.map((setting) => {
            const state = states[setting];
            return (
              <Card
                key={setting}
                title={t(`setting.${setting}`)}
                badge={<Badge tone={tones[state]}>{t(`state.${state}`)}</Badge>}
              >
                <Stack gap="3">
                  <Text color="fg.muted">
                    {t(`does.${setting}`)} {state === 'simulated' && t('simulated')}
                  </Text>
                  {state === 'missing' && <Notice>{t(`setUp.${setting}`)}</Notice>}
                  {setting === 'sms' && state !== 'missing' && <SenderForm />}
                </Stack>
              </Card>
            );
          })}
        </Stack>
      )}
    </QueryView>
  );
}
