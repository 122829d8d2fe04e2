import { deleteNumber, disconnectNumber, listCallerName, type PhoneNumber } from '@patchbay/shared-api';
import { Button, lazyOverlay } from '@patchbay/shared-ui/core';
import { BulkAction, type Selection } from '@patchbay/shared-ui/data';
import { IdCard, Link2, Trash2, Unlink } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { deleteConfirmation, unassignConfirmation } from '../number/confirmations';
import { useTexts } from '../texts';

const BulkAssignDialog = lazyOverlay(
  async () => (await import('../assign/BulkAssignDialog')).BulkAssignDialog,
);

export function NumberBulkActions({ selection }: { selection: Selection<PhoneNumber> }): ReactElement {
  const t = useTexts();
  const [isAssigning, setAssigning] = useState(false);
  const each = { selection, variables: ({ id }: PhoneNumber) => ({ number_id: id }) };
  return (
    <>
      <Button writes icon={Link2} onClick={() => setAssigning(true)}>
        {t('assign.action')}
      </Button>
      {selection.rows.some(
        ({ cnam_status }) => cnam_status === 'not_listed' || cnam_status === 'not_set_up',
      ) && (
        <BulkAction
          {...each}
          label={t('callerNames.list')}
          icon={IdCard}
          mutation={listCallerName}
          confirmation={{
            title: t('callerNames.list'),
            text: t('callerNames.replaces'),
            confirmLabel: t('callerNames.list'),
          }}
          success={t('callerNames.sent')}
        />
      )}
      <BulkAction
        {...each}
        label={t('unassign.action')}
        icon={Unlink}
        mutation={disconnectNumber}
        confirmation={unassignConfirmation(t, selection.rows)}
        success={t('unassign.done')}
      />
      <BulkAction
        {...each}
        label={t('delete.bulk')}
        icon={Trash2}
        mutation={deleteNumber}
        confirmation={deleteConfirmation(t, selection.rows, t('delete.bulk'))}
        success={t('delete.done')}
      />
      {isAssigning && <BulkAssignDialog selection={selection} onClose={() => setAssigning(false)} />}
    </>
  );
}
