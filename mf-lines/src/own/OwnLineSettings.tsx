import type { SlotProps } from '@patchbay/shared-platform';
import { QueryView, Stack, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useLine } from '../page/useLine';
import { CallPlanButton } from '../routing/CallPlanButton';
import { UnsavedGuard } from '../saving/UnsavedGuard';
import { useTexts } from '../texts';
import { ownTabs } from './ownTabs';

/** The settings of a line that its own user may change. */
export function OwnLineSettings({ lineId }: SlotProps['line.settings/v1']): ReactElement {
  return <LoadedSettings key={lineId} lineId={lineId} />;
}

function LoadedSettings({ lineId }: { lineId: string }): ReactElement {
  const t = useTexts();
  const { query, edit } = useLine(lineId);
  return (
    <QueryView query={query}>
      {(line) => (
        <Stack gap="3">
          <div>
            <CallPlanButton line={line} />
          </div>
          <UnsavedGuard>
            <Tabs tabs={ownTabs(t, edit(line))} />
          </UnsavedGuard>
        </Stack>
      )}
    </QueryView>
  );
}
