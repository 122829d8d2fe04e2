import { importKinds } from '@patchbay/shared-api/rules';
import { Writes } from '@patchbay/shared-platform';
import { Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { CallImports } from './CallImports';
import { ImportForm } from './ImportForm';

const needs = {
  customers: 'customers.edit',
  seats: 'lines.edit',
  numbers: 'numbers.edit',
  devices: 'devices.edit',
  tax_rates: 'billing.edit',
  calls: 'settings.edit',
} as const;

export function ImportsPage(): ReactElement {
  const t = useTexts();
  return (
    <Page title={t('title')} description={t('description')}>
      <Tabs
        tabs={importKinds.map((kind) => ({
          key: kind,
          label: t(`kinds.${kind}`),
          content: (
            <Writes needs={needs[kind]}>
              <Stack gap="6">
                <ImportForm kind={kind} />
                {kind === 'calls' && <CallImports />}
              </Stack>
            </Writes>
          ),
        }))}
      />
    </Page>
  );
}
