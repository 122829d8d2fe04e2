import { getBusinessDefaults } from '@patchbay/shared-api';
import { maxCallPaths } from '@patchbay/shared-api/rules';
import { ForCustomer, paths } from '@patchbay/shared-platform';
import { Button, Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import { TextField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { between } from '../extensions/between';
import { DefaultsCard } from '../extensions/DefaultsCard';
import { ExtensionStats } from '../extensions/ExtensionStats';
import { UsageReport } from '../extensions/UsageReport';
import { useTexts } from '../texts';
import { TrunkTable } from './TrunkTable';

export function TrunksPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('trunks.title')}>{(id) => <Trunks customerId={id} />}</ForCustomer>;
}

function Trunks({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const callPaths = useQuery(getBusinessDefaults({ customer_id: customerId })).data?.trunk_call_paths ?? 1;
  const overview = (
    <Stack gap="4">
      <ExtensionStats
        customerId={customerId}
        items={[
          { name: 'total_trunks', label: t('extensions.total') },
          { name: 'total_registered_trunks', label: t('state.registered') },
        ]}
      />
      <TrunkTable customerId={customerId} />
    </Stack>
  );
  const defaults = (
    <DefaultsCard
      customerId={customerId}
      title={t('trunks.defaults')}
      schema={object({ trunk_call_paths: between(t, 1, maxCallPaths) })}
      valuesOf={({ trunk_call_paths }) => ({ trunk_call_paths: String(trunk_call_paths) })}
      changesOf={({ trunk_call_paths }) => ({ trunk_call_paths: Number(trunk_call_paths) })}
    >
      <TextField name="trunk_call_paths" inputMode="numeric" label={t('field.callPaths')} />
    </DefaultsCard>
  );
  return (
    <Page
      title={t('trunks.title')}
      actions={
        <Button
          writes
          variant="primary"
          icon={Plus}
          to={`${paths.newLine(customerId)}?trunk_paths=${callPaths}`}
        >
          {t('trunks.add')}
        </Button>
      }
    >
      <Tabs
        tabs={[
          { key: 'overview', label: t('extensions.overview'), content: overview },
          {
            key: 'reports',
            label: t('extensions.reports'),
            content: <UsageReport customerId={customerId} kind="trunk" />,
          },
          { key: 'defaults', label: t('extensions.defaults'), content: defaults },
        ]}
      />
    </Page>
  );
}
