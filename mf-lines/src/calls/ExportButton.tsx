import { exportCallLogs, type Call } from '@patchbay/shared-api';
import { Button, useAction } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Without `only`, every call that matches is exported, on whatever page. */
export function ExportButton({ list, only }: { list: List<Call>; only?: Call[] }): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(exportCallLogs);
  const id = only && `in:${only.map((call) => call.id).join()}`;
  const params = { ...list.state.params, page: undefined, limit: undefined, id };
  return (
    <Button icon={Download} busy={busy} onClick={() => void run(params)}>
      {only ? t('calls.export') : t('calls.exportAll')}
    </Button>
  );
}
