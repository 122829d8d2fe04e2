import { getInternationalCalling } from '@patchbay/shared-api';
import { countryName } from '@patchbay/shared-api/rules';
import {
  Button,
  Card,
  Facts,
  formatNumber,
  lazyOverlay,
  Notice,
  QueryView,
  Stack,
  Text,
  viewerLocale,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';

const InternationalDialog = lazyOverlay(
  async () => (await import('./InternationalDialog')).InternationalDialog,
);

const mostNamed = 40;

export function InternationalCard({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const query = useQuery(getInternationalCalling({ customer_id: customerId }));
  const [isEditing, setEditing] = useState(false);
  const change = (
    <Button writes size="sm" onClick={() => setEditing(true)}>
      {t('international.change')}
    </Button>
  );
  return (
    <Card title={t('international.title')} actions={query.data && change}>
      <QueryView query={query}>
        {(limits) => (
          <Stack gap="3">
            {limits.daily_minutes > 0 && limits.minutes_today >= limits.daily_minutes && (
              <Notice tone="danger">{t('international.capped')}</Notice>
            )}
            <Text color="fg.muted">{t('international.intro')}</Text>
            <Facts
              items={[
                { label: t('international.countries'), value: describeCountries(t, limits.countries) },
                {
                  label: t('international.satellite'),
                  value: t(limits.satellite ? 'international.allowed' : 'international.barred'),
                },
                {
                  label: t('international.today'),
                  value: t('international.used', {
                    used: formatNumber(limits.minutes_today),
                    cap: formatNumber(limits.daily_minutes),
                  }),
                },
              ]}
            />
            {isEditing && (
              <InternationalDialog
                customerId={customerId}
                limits={limits}
                onClose={() => setEditing(false)}
              />
            )}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}

function describeCountries(t: Texts, codes: string[] | null): string {
  if (codes === null) return t('international.every');
  if (codes.length === 0) return t('international.none');
  if (codes.length > mostNamed) return t('international.many', { total: codes.length });
  return codes
    .map((code) => countryName(code, viewerLocale()))
    .sort((a, b) => a.localeCompare(b, viewerLocale()))
    .join(', ');
}
