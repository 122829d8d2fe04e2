import { forwardVoicemail, type VoicemailMessage } from '@patchbay/shared-api';
import { isEmail, limits, messageLimits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import type { Selection } from '@patchbay/shared-ui/data';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { voicemailIds } from './VoicemailRow';

interface ForwardDialogProps {
  selection: Selection<VoicemailMessage>;
  onClose: () => void;
}

export function ForwardDialog({ selection, onClose }: ForwardDialogProps): ReactElement {
  const t = useTexts();
  // The selection empties as the last one is sent, just before this closes.
  const [count] = useState(selection.rows.length);
  const forward = useMutation(forwardVoicemail);
  // A refusal keeps the dialog and its text. Those that were sent leave the selection, so none is sent twice.
  const send = async ({ email: address, note }: { email: string; note: string }): Promise<void> => {
    for (const [index, message] of selection.rows.entries()) {
      await forward.mutateAsync({ ...voicemailIds(message), body: { email: address.trim(), note } });
      selection.replace(selection.rows.slice(index + 1));
    }
    toast.success(t('voicemail.forwarded', { count }));
  };
  const email = string().test('email', t('voicemail.emailInvalid'), (text = '') => isEmail(text.trim()));
  return (
    <FormDialog
      size="sm"
      title={t('voicemail.forwardTitle', { count })}
      description={t('voicemail.forwardHint', { count })}
      submitLabel={t('voicemail.forward')}
      initialValues={{ email: '', note: '' }}
      schema={object({ email })}
      onSubmit={send}
      onClose={onClose}
    >
      <TextField name="email" type="email" label={t('voicemail.email')} maxLength={limits.email} />
      <TextField optional name="note" rows={3} label={t('voicemail.note')} maxLength={messageLimits.note} />
    </FormDialog>
  );
}
