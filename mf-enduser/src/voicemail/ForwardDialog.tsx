import { forwardVoicemail, type VoicemailMessage } from '@patchbay/shared-api';
import { isEmail, limits, messageLimits } from '@patchbay/shared-api/rules';
import { useBulkMutation, type Selection } from '@patchbay/shared-ui/data';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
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
  const forward = useBulkMutation(selection, forwardVoicemail, t('voicemail.forwarded', { count }));
  const email = string().test('email', t('voicemail.emailInvalid'), (text = '') => isEmail(text.trim()));
  return (
    <FormDialog
      size="sm"
      title={t('voicemail.forwardTitle', { count })}
      description={t('voicemail.forwardHint', { count })}
      submitLabel={t('voicemail.forward')}
      initialValues={{ email: '', note: '' }}
      schema={object({ email })}
      onSubmit={(values) =>
        forward.run((message) => ({
          ...voicemailIds(message),
          body: { ...values, email: values.email.trim() },
        }))
      }
      onClose={onClose}
    >
      <TextField name="email" type="email" label={t('voicemail.email')} maxLength={limits.email} />
      <TextField optional name="note" rows={3} label={t('voicemail.note')} maxLength={messageLimits.note} />
    </FormDialog>
  );
}
