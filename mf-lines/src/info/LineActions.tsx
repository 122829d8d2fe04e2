import { deleteLine, getLineDeletionImpact } from '@patchbay/shared-api';
import { trashDays } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Button, confirm, IconButton, impactOf, useAction } from '@patchbay/shared-ui/core';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { disablingConfirmation } from '../line/confirmations';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';

export function LineActions({ editor: { line, ids, autoSaveLine } }: EditorProps): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const removal = useAction(deleteLine);
  const isEnabled = line.status === 'enabled';

  const toggle = async (): Promise<void> => {
    if (!isEnabled) autoSaveLine({ status: 'enabled' });
    else if (await confirm(disablingConfirmation(t, line.id))) autoSaveLine({ status: 'disabled' });
  };

  const remove = async (): Promise<void> => {
    const confirmation = {
      title: t('info.deleteTitle'),
      text: t('info.deleteText'),
      impact: impactOf(getLineDeletionImpact({ ids: [line.id] }), (kind, count) =>
        t(`impact.line.${kind}`, { count, days: trashDays }),
      ),
      confirmLabel: t('info.delete'),
      danger: true,
    };
    if (await removal.run(ids, { confirmation, success: t('info.deleted') }))
      await navigate(paths.customer(line.customer_id), { replace: true });
  };

  return (
    <>
      <Button writes size="sm" onClick={() => void toggle()}>
        {isEnabled ? t('info.disable') : t('info.enable')}
      </Button>
      <IconButton
        writes
        size="sm"
        icon={Trash2}
        label={t('info.delete')}
        busy={removal.busy}
        onClick={() => void remove()}
      />
    </>
  );
}
