import {
  everyRow,
  listVoicemail,
  listVoicemailFolders,
  type InputOf,
  type VoicemailFolders,
} from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, EmptyState, Page, QueryView } from '@patchbay/shared-ui/core';
import { useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Voicemail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Mailbox } from '../mailbox/Mailbox';
import { partyOf } from '../mailbox/party';
import { newMessagesEveryMs, useMailboxLine } from '../mailbox/useMailboxLine';
import { useTexts } from '../texts';
import { VoicemailActions } from './VoicemailActions';
import { VoicemailRow } from './VoicemailRow';

const watched = { refetchInterval: newMessagesEveryMs };

export function VoicemailPage(): ReactElement {
  const t = useTexts();
  const folders = useQuery({ ...everyRow(listVoicemailFolders, {}), ...watched });
  const count = folders.data?.data.reduce((total, { unread }) => total + unread, 0);
  return (
    <Page
      title={t('voicemail.title')}
      description={count === undefined ? undefined : t('mailbox.unreadCount', { count })}
    >
      <QueryView query={folders}>
        {({ data: lines }) =>
          lines.length > 0 ? (
            <VoicemailBox lines={lines} />
          ) : (
            <Card>
              <EmptyState icon={Voicemail} title={t('voicemail.noLines')} />
            </Card>
          )
        }
      </QueryView>
    </Page>
  );
}

function VoicemailBox({ lines }: { lines: VoicemailFolders[] }): ReactElement {
  const t = useTexts();
  const line = useMailboxLine(lines);
  const [inbox, trash] = [t('mailbox.inbox'), t('mailbox.trash')];
  const list = useList(
    (params: InputOf<typeof listVoicemail>) => ({ ...listVoicemail(params), ...watched }),
    {
      basePath: paths.voicemail(),
      quickFilters: [
        // Everything that is not in Trash is in the Inbox.
        { key: 'all', label: inbox, filters: {} },
        { key: 'inbox', label: inbox, filters: {} },
        { key: 'trash', label: trash, filters: { status: 'deleted' } },
      ],
      fields: [],
      searchLabel: t('voicemail.search'),
      params: { phone_line_id: line.chosen?.id },
    },
  );
  const inTrash = list.state.quickFilter?.key === 'trash';
  const query = line.chosen && { line: line.chosen.id };

  return (
    <Mailbox
      line={line}
      folders={[
        {
          label: inbox,
          to: paths.voicemail('inbox', query),
          current: !inTrash,
          count: line.sum((one) => one.inbox),
        },
        {
          label: trash,
          to: paths.voicemail('trash', query),
          current: inTrash,
          count: line.sum((one) => one.trash),
        },
      ]}
      list={list}
      nameOf={({ from_name, from_number }) => partyOf(from_name, from_number).title ?? t('mailbox.unknown')}
      row={(message) => <VoicemailRow message={message} />}
      actions={(selection) => <VoicemailActions selection={selection} inTrash={inTrash} />}
      empty={<EmptyState icon={Voicemail} title={t('voicemail.empty')} />}
    />
  );
}
