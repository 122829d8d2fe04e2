import { getPartnerSettings, updatePartnerSettings, type PartnerSettings } from '@patchbay/shared-api';
import { retentionLimits } from '@patchbay/shared-api/rules';
import {
  Card,
  confirm,
  Grid,
  Labelled,
  QueryView,
  Select,
  Text,
  toast,
  useEditInPlace,
  useReadOnly,
} from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const usualDays = [7, 30, 90, 180, 365, 730, 1825, 3650];

export function RetentionCard(): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('retention.title')}>
      <QueryView query={useQuery(getPartnerSettings())}>
        {(settings) => (
          <>
            <Text mb="4" color="fg.muted">
              {t('retention.intro')}
            </Text>
            <Grid templateColumns={{ base: '1fr', md: '1fr 1fr' }} gap="4">
              <Period settings={settings} of="calls" least={retentionLimits.leastForCalls} />
              <Period settings={settings} of="recordings" least={retentionLimits.leastForRecordings} />
            </Grid>
          </>
        )}
      </QueryView>
    </Card>
  );
}

interface PeriodProps {
  settings: PartnerSettings;
  of: 'calls' | 'recordings';
  least: number;
}

function Period({ settings, of, least }: PeriodProps): ReactElement {
  const t = useTexts();
  const readOnly = useReadOnly();
  const editInPlace = useEditInPlace();
  const update = useMutation(updatePartnerSettings);
  const name = `keep_${of}_days` as const;
  const label = t(`retention.${of}.label`);
  const current = settings[name];
  const show = (days: number | null): string =>
    days === null ? t('retention.forGood') : t('retention.days', { count: days });
  // The API takes any number of days.
  const offered = [...new Set([...usualDays, current ?? 0])]
    .filter((days) => days >= least)
    .sort((a, b) => a - b);

  const choose = async (days: number | null): Promise<void> => {
    if (days !== null && days < (current ?? Infinity)) {
      const text = t(`retention.${of}.warning`, { period: show(days) });
      const title = t(`retention.${of}.erase`);
      if (!(await confirm({ title, text, confirmLabel: title, danger: true }))) return;
    }
    const send = (body: object): Promise<unknown> => update.mutateAsync({ body });
    if (await editInPlace({ record: settings, changes: { [name]: days }, field: { label, show }, send }))
      toast.success(t('settings.saved'));
  };

  return (
    <Labelled label={label}>
      {(control) => (
        <Select
          {...control}
          disabled={readOnly}
          value={String(current ?? '')}
          options={[null, ...offered].map((days) => ({ value: String(days ?? ''), label: show(days) }))}
          onChange={({ target: { value } }) => void choose(value ? Number(value) : null)}
        />
      )}
    </Labelled>
  );
}
