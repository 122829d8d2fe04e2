import { createSharedMailbox, updateSharedMailbox, type SharedMailbox } from '@patchbay/shared-api';
import { extensionLimits, limits } from '@patchbay/shared-api/rules';
import { FieldRow, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { string } from 'yup';
import { entrySchema } from '../extensions/EntryInputs';
import { MembersField } from '../extensions/MembersField';
import { useTexts } from '../texts';
import { emailsIn, emailsSchema } from './emails';

interface MailboxDialogProps {
  customerId: string;
  /** Without one, it adds a mailbox. */
  mailbox?: SharedMailbox;
  /** Is given the id of its extension. */
  onCreated?: (id: string) => void;
  onClose: () => void;
}

export function MailboxDialog({
  customerId: customer_id,
  mailbox,
  onCreated,
  onClose,
}: MailboxDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation(createSharedMailbox);
  const update = useMutation(updateSharedMailbox);
  return (
    <RecordDialog
      title={t(mailbox ? 'mailboxes.edit' : 'mailboxes.add')}
      record={mailbox}
      valuesOf={(stored) => ({
        extension: stored?.extension ?? '',
        name: stored?.name ?? '',
        member_ids: stored?.member_ids ?? [],
        emails: stored?.emails.join(', ') ?? '',
      })}
      bodyOf={({ extension, name, member_ids, emails }) => ({
        extension: extension.trim(),
        name: name.trim(),
        member_ids,
        emails: emailsIn(emails),
      })}
      schema={entrySchema(t)
        .pick(['extension'])
        .shape({ name: string().trim().required(t('extensions.nameRequired')), emails: emailsSchema(t) })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, mailbox_id: id, body })}
      onCreate={(body) =>
        create
          .mutateAsync({ customer_id, body })
          .then(({ id, extension_id }) => onCreated?.(extension_id ?? id))
      }
      success={t('mailboxes.saved')}
      onClose={onClose}
    >
      <FieldRow>
        <TextField
          name="extension"
          label={t('extensions.extension')}
          inputMode="numeric"
          maxLength={extensionLimits.digits}
        />
        <TextField name="name" label={t('extensions.name')} maxLength={limits.name} />
      </FieldRow>
      <MembersField customerId={customer_id} hint={t('mailboxes.membersHint')} />
      <TextField optional name="emails" label={t('mailboxes.emails')} hint={t('mailboxes.emailsHint')} />
    </RecordDialog>
  );
}
