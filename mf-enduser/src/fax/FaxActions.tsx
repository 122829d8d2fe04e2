import { downloadFax, trashFax, updateFax, type FaxMessage } from '@patchbay/shared-api';
import type { Selection } from '@patchbay/shared-ui/data';
import { Download, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { SelectionButton } from '../mailbox/SelectionButton';
import { useTexts } from '../texts';
import { faxIds } from './faxes';

interface FaxActionsProps {
  selection: Selection<FaxMessage>;
  inTrash: boolean;
}

export function FaxActions({ selection, inTrash }: FaxActionsProps): ReactElement {
  const t = useTexts();
  const count = selection.rows.length;
  return (
    <>
      <SelectionButton
        label={t('mailbox.download')}
        icon={Download}
        selection={selection}
        mutation={downloadFax}
        variables={(fax) => ({
          ...faxIds(fax),
          ...(fax.content_type === 'image/tiff' && { format: 'pdf' as const }),
        })}
        success={t('mailbox.downloaded', { count })}
      />
      {inTrash ? (
        <SelectionButton
          writes
          label={t('mailbox.restore')}
          icon={Undo2}
          selection={selection}
          mutation={updateFax}
          variables={(fax) => ({ ...faxIds(fax), body: { status: 'new' as const } })}
          success={t('mailbox.restored', { count })}
        />
      ) : (
        <SelectionButton
          writes
          label={t('mailbox.delete')}
          icon={Trash2}
          selection={selection}
          mutation={trashFax}
          variables={faxIds}
          success={t('mailbox.trashed', { count })}
        />
      )}
    </>
  );
}
