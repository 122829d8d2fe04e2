import { exportCallLogs, type Call } from '@patchbay/shared-api';
import { Button, useAction, viewerTimeZone } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Exports the selected calls, in the list's order. */
export function ExportButton({ list, only }: { list: List<Call>; only: Call[] }): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(exportCallLogs);
  const id = `in:${only.map((call) => call.id).join()}`;
  const params = { ...list.state.params, page: undefined, limit: undefined, id, tz: viewerTimeZone() };
  return (
    <Button icon={Download} busy={busy} onClick={() => void run(params)}>
      {t('calls.export')}
    </Button>
  );
}
