import { listBillingRuns } from '@patchbay/shared-api';
import { formatNumber, Notice } from '@patchbay/shared-ui/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from './texts';

const pollMs = 2000;

/** Shows a run that outlasted its request, and the drafts that it makes. */
export function RunProgress(): ReactElement | null {
  const t = useTexts();
  const queryClient = useQueryClient();
  const run = useQuery({
    ...listBillingRuns({ status: 'running', limit: 1 }),
    refetchInterval: ({ state }) => (state.data?.total ? pollMs : false),
  }).data?.data[0];
  const checked = run?.checked;
  useEffect(() => {
    if (checked === undefined) return;
    return () =>
      void queryClient.invalidateQueries({
        predicate: ({ queryKey }) => String(queryKey[0]).startsWith('/v2/invoices'),
      });
  }, [checked, queryClient]);
  if (!run) return null;
  return (
    <Notice>
      {t('run.progress', { checked: formatNumber(run.checked), customers: formatNumber(run.customers) })}
    </Notice>
  );
}
