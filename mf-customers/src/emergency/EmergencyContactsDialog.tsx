import { nameEmergencyContacts } from '@patchbay/shared-api';
import { isEmail, partnerLimits } from '@patchbay/shared-api/rules';
import { RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

interface EmergencyContactsDialogProps {
  customerId: string;
  emails: string[];
  defaultEmail: string;
  onClose: () => void;
}

const most = partnerLimits.recipients;
const addressesIn = (text = ''): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function EmergencyContactsDialog(props: EmergencyContactsDialogProps): ReactElement {
  const { customerId: customer_id, emails, defaultEmail, onClose } = props;
  const t = useTexts();
  const naming = useMutation(nameEmergencyContacts);
  const schema = object({
    emails: string()
      .test('count', t('emergency.tooMany', { most }), (text) => addressesIn(text).length <= most)
      .test('each', (text, { createError }) => {
        const entry = addressesIn(text).find((address) => !isEmail(address));
        return entry === undefined || createError({ message: () => t('emergency.invalid', { entry }) });
      }),
  });
  return (
    <RecordDialog
      title={t('emergency.title')}
      description={t('emergency.advice')}
      record={{ emails }}
      valuesOf={(stored) => ({ emails: stored.emails.join('\n') })}
      bodyOf={(values) => ({ emails: addressesIn(values.emails) })}
      schema={schema}
      onUpdate={(edit) => naming.mutateAsync({ customer_id, body: { emails, ...edit } })}
      success={t('emergency.saved')}
      onClose={onClose}
    >
      <TextField
        name="emails"
        rows={4}
        optional
        label={t('emergency.addresses')}
        hint={t('emergency.addressesHint', { email: defaultEmail })}
      />
    </RecordDialog>
  );
}
