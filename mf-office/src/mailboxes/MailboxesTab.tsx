import {
  deleteSharedMailbox,
  everyRow,
  getLineDeletionImpact,
  listSharedMailboxes,
  type SharedMailbox,
} from '@patchbay/shared-api';
import { trashDays } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState, formatNumber, impactOf, TextLink, useAction } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, Voicemail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RowActions } from '../flows/RowActions';
import { useTexts } from '../texts';
import { MailboxDialog } from './MailboxDialog';

export function MailboxesTab({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ mailbox?: SharedMailbox }>();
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
  return (
    <>
      <TableCard
        title={t('mailboxes.title')}
        query={useQuery(everyRow(listSharedMailboxes, { customer_id }))}
        actions={
          <Button writes icon={Plus} onClick={() => setDialog({})}>
            {t('mailboxes.add')}
          </Button>
        }
        columns={[
          { header: t('extensions.name'), cell: nameOf },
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
          {
            header: t('flows.kind.voicemail'),
            cell: ({ id }) => (
              <TextLink to={`${paths.line(id)}?tab=voicemail`}>{t('mailboxes.settings')}</TextLink>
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
        ]}
        empty={
          <EmptyState icon={Voicemail} title={t('mailboxes.empty')} description={t('mailboxes.emptyHint')} />
        }
      />
      {dialog && <MailboxDialog customerId={customer_id} {...dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}
