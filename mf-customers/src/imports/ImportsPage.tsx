import { importKinds } from '@patchbay/shared-api/rules';
import { Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { CallImports } from './CallImports';
import { ImportForm } from './ImportForm';

export function ImportsPage(): ReactElement {
  const t = useTexts();
  return (
    <Page title={t('title')} description={t('description')}>
      <Tabs
        tabs={importKinds.map((kind) => ({
          key: kind,
          label: t(`kinds.${kind}`),
          content: (
            <Stack gap="6">
              <ImportForm kind={kind} />
              {kind === 'calls' && <CallImports />}
            </Stack>
          ),
        }))}
      />
    </Page>
  );
}
