import { everyRow, listFaxFolders, type FaxFolders } from '@patchbay/shared-api';
import { paths, useSession } from '@patchbay/shared-platform';
import { Button, Card, EmptyState, lazyOverlay, Notice, Page, QueryView } from '@patchbay/shared-ui/core';
import { useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Printer, SquarePen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Mailbox } from '../mailbox/Mailbox';
import { newMessagesEveryMs, useMailboxLine, type MailboxLine } from '../mailbox/useMailboxLine';
import { useTexts } from '../texts';
import { FaxActions } from './FaxActions';
import { otherEnd, watchFaxes } from './faxes';
import { FaxRow } from './FaxRow';

const ComposeDialog = lazyOverlay(async () => (await import('./ComposeDialog')).ComposeDialog);

const folders = [
  { key: 'all', filters: {}, count: ({ inbox, sent }: FaxFolders) => inbox + sent },
  { key: 'inbox', filters: { direction: 'inbound' }, count: ({ inbox }: FaxFolders) => inbox },
  { key: 'sent', filters: { direction: 'outbound' }, count: ({ sent }: FaxFolders) => sent },
  { key: 'trash', filters: { status: 'deleted' }, count: ({ trash }: FaxFolders) => trash },
] as const;

export function FaxPage(): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const [isComposing, setComposing] = useState(false);
  const lines = useQuery({ ...everyRow(listFaxFolders, {}), refetchInterval: newMessagesEveryMs });
  const line = useMailboxLine(lines.data?.data ?? []);
  const senders = line.lines.filter(({ can_send }) => can_send);
  const isInactive = line.lines.some(({ account_inactive }) => account_inactive);
  const count = line.lines.reduce((total, { unread }) => total + unread, 0);
  return (
    <Page
      title={t('fax.title')}
      description={lines.data && t('mailbox.unreadCount', { count })}
      actions={
        <Button
          writes
          variant="primary"
          icon={SquarePen}
          disabled={senders.length === 0}
          onClick={() => setComposing(true)}
        >
          {t('fax.compose')}
        </Button>
      }
    >
      <QueryView query={lines}>
        {({ total }) =>
          total === 0 ? (
            <Card>
              <EmptyState
                icon={Printer}
                title={t('fax.noLines')}
                description={t('fax.cannotSend', { provider })}
              />
            </Card>
          ) : (
            <>
              {senders.length === 0 && (
                <Notice>
                  {isInactive ? t('fax.accountInactive', { provider }) : t('fax.cannotSend', { provider })}
                </Notice>
              )}
              <FaxBox line={line} />
            </>
          )
        }
      </QueryView>
      {isComposing && (
        <ComposeDialog lines={senders} chosenId={line.chosen?.id} onClose={() => setComposing(false)} />
      )}
    </Page>
  );
}

function FaxBox({ line }: { line: MailboxLine<FaxFolders> }): ReactElement {
  const t = useTexts();
  const list = useList(watchFaxes, {
    basePath: paths.fax(),
    quickFilters: folders.map(({ key, filters }) => ({ key, filters, label: t(`mailbox.${key}`) })),
    fields: [],
    searchLabel: t('fax.search'),
    params: { phone_line_id: line.chosen?.id },
  });
  const open = list.state.quickFilter?.key;

  return (
    <Mailbox
      line={line}
      folders={folders.map(({ key, count }) => ({
        label: t(`mailbox.${key}`),
        to: paths.fax(key, line.chosen && { line: line.chosen.id }),
        current: key === open,
        count: line.sum(count),
      }))}
      list={list}
      nameOf={(fax) =>
        t(`fax.named.${fax.direction}`, { party: otherEnd(fax).title ?? t('mailbox.unknown') })
      }
      row={(fax) => <FaxRow fax={fax} />}
      actions={(selection) => <FaxActions selection={selection} inTrash={open === 'trash'} />}
      empty={<EmptyState icon={Printer} title={t('fax.empty')} />}
    />
  );
}
