import {
  deleteSharedMailbox,
  everyRow,
  getLineDeletionImpact,
  listSharedMailboxes,
  uploadMailboxGreeting,
  type SharedMailbox,
} from '@patchbay/shared-api';
import { maxGreetingSeconds, trashDays } from '@patchbay/shared-api/rules';
import { paths, Writes } from '@patchbay/shared-platform';
import {
  Button,
  EmptyState,
  formatNumber,
  impactOf,
  Span,
  TextLink,
  toast,
  useAction,
} from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Plus, Upload, Voicemail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RowActions } from '../flows/RowActions';
import { UploadDialog } from '../sounds/UploadDialog';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { MailboxDialog } from './MailboxDialog';

export function MailboxesTab({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ mailbox?: SharedMailbox }>();
  const [greeted, setGreeted] = useState<SharedMailbox>();
  const isStaff = useIsStaff();
  const upload = useMutation(uploadMailboxGreeting);
  const deletion = useAction(deleteSharedMailbox);
  const nameOf = ({ name }: SharedMailbox): string => name ?? t('flows.kind.voicemail');
  const remove = (mailbox: SharedMailbox): Promise<boolean> =>
    deletion.run(
      { customer_id, mailbox_id: mailbox.id },
      {
        confirmation: {
          title: t('flows.deleteTitle', { name: nameOf(mailbox) }),
          text: t('mailboxes.deleteText'),
          impact: impactOf(getLineDeletionImpact({ ids: [mailbox.id] }), (kind, count) =>
            kind === 'extensions_unassigned'
              ? t('mailboxes.extensionDeleted')
              : t(`impact.line.${kind}`, { count, days: trashDays }),
          ),
          confirmLabel: t('extensions.delete'),
          danger: true,
        },
        success: t('mailboxes.deleted'),
      },
    );
  const staffColumns: Column<SharedMailbox>[] = [
    {
      header: t('flows.kind.voicemail'),
      cell: ({ id }) => (
        <Span whiteSpace="normal">
          <TextLink to={`${paths.line(id)}?tab=voicemail`}>{t('mailboxes.settings')}</TextLink>
        </Span>
      ),
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (mailbox) => (
        <RowActions
          name={nameOf(mailbox)}
          onEdit={() => setDialog({ mailbox })}
          onDelete={() => remove(mailbox)}
        />
      ),
    },
  ];
  const greetingColumn: Column<SharedMailbox> = {
    header: t('actions'),
    align: 'end',
    cell: (mailbox) => (
      <Writes needs="office.greetings">
        <Button writes size="sm" icon={Upload} onClick={() => setGreeted(mailbox)}>
          {t('mailboxes.greeting')}
        </Button>
      </Writes>
    ),
  };
  return (
    <>
      <TableCard
        title={t('mailboxes.title')}
        query={useQuery(everyRow(listSharedMailboxes, { customer_id }))}
        actions={
          isStaff && (
            <Button writes icon={Plus} onClick={() => setDialog({})}>
              {t('mailboxes.add')}
            </Button>
          )
        }
        columns={[
          {
            header: t('extensions.name'),
            cell: (mailbox) => <Span whiteSpace="normal">{nameOf(mailbox)}</Span>,
          },
          { header: t('extensions.extension'), hideBelow: 'md', cell: ({ extension }) => extension },
          {
            header: t('ringGroups.members'),
            hideBelow: 'md',
            cell: ({ member_names }) => member_names.join(', '),
          },
          {
            header: t('mailboxes.unread'),
            hideBelow: 'md',
            align: 'end',
            cell: ({ unread }) => formatNumber(unread),
          },
          ...(isStaff ? staffColumns : [greetingColumn]),
        ]}
        empty={
          <EmptyState icon={Voicemail} title={t('mailboxes.empty')} description={t('mailboxes.emptyHint')} />
        }
      />
      {greeted && (
        <Writes needs="office.greetings">
          <UploadDialog
            title={t('mailboxes.greeting')}
            maxSeconds={maxGreetingSeconds}
            onUpload={(body) =>
              upload
                .mutateAsync({ customer_id, mailbox_id: greeted.id, body })
                .then(() => toast.success(t('mailboxes.greetingSaved')))
            }
            onClose={() => setGreeted(undefined)}
          />
        </Writes>
      )}
      {dialog && <MailboxDialog customerId={customer_id} {...dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}
