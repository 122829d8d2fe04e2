import {
  downloadVoicemail,
  trashVoicemail,
  updateVoicemailMessage,
  type VoicemailMessage,
} from '@patchbay/shared-api';
import { Button, lazyOverlay } from '@patchbay/shared-ui/core';
import type { Selection } from '@patchbay/shared-ui/data';
import { Download, Forward, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SelectionButton } from '../mailbox/SelectionButton';
import { useTexts } from '../texts';
import { voicemailIds } from './VoicemailRow';

const ForwardDialog = lazyOverlay(async () => (await import('./ForwardDialog')).ForwardDialog);

interface VoicemailActionsProps {
  selection: Selection<VoicemailMessage>;
  inTrash: boolean;
}

export function VoicemailActions({ selection, inTrash }: VoicemailActionsProps): ReactElement {
  const t = useTexts();
  const [isForwarding, setForwarding] = useState(false);
  const count = selection.rows.length;
  return (
    <>
      <SelectionButton
        label={t('mailbox.download')}
        icon={Download}
        selection={selection}
        mutation={downloadVoicemail}
        variables={voicemailIds}
        success={t('mailbox.downloaded', { count })}
      />
      <Button writes icon={Forward} disabled={count === 0} onClick={() => setForwarding(true)}>
        {t('voicemail.forward')}
      </Button>
      {inTrash ? (
        <SelectionButton
          writes
          label={t('mailbox.restore')}
          icon={Undo2}
          selection={selection}
          mutation={updateVoicemailMessage}
          variables={(message) => ({ ...voicemailIds(message), body: { status: 'new' as const } })}
          success={t('mailbox.restored', { count })}
        />
      ) : (
        <SelectionButton
          writes
          label={t('mailbox.delete')}
          icon={Trash2}
          selection={selection}
          mutation={trashVoicemail}
          variables={voicemailIds}
          success={t('mailbox.trashed', { count })}
        />
      )}
      {isForwarding && <ForwardDialog selection={selection} onClose={() => setForwarding(false)} />}
    </>
  );
}
