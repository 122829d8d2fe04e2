import { linkVoicemail, listVoicemail, updateVoicemailMessage } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { AudioPlayer, Badge, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Voicemail } from 'lucide-react';
import type { ReactElement } from 'react';
import { partyOf } from '../mailbox/party';
import { useTexts } from '../texts';
import { latest, Panel, panelRefreshMs } from './Panel';
import { PanelEntry } from './PanelEntry';

export function VoicemailPanel(): ReactElement {
  const t = useTexts();
  const messages = useQuery({ ...listVoicemail(latest), refetchInterval: panelRefreshMs });
  const unread = useQuery({
    ...listVoicemail({ unread: 'true', limit: 1 }),
    refetchInterval: panelRefreshMs,
  });
  const count = unread.data?.total ?? 0;
  const update = useAction(updateVoicemailMessage);

  return (
    <Panel
      title={t('home.voicemail.title')}
      badge={count > 0 && <Badge tone="accent">{t('home.unread', { count })}</Badge>}
      to={paths.voicemail('all')}
      query={messages}
      empty={t('home.voicemail.empty')}
    >
      {(message) => {
        const party = partyOf(message.from_name, message.from_number).title;
        const ids = { line_id: message.phone_line_id, message_id: message.id };
        return (
          <>
            <PanelEntry
              icon={Voicemail}
              kind={t('home.voicemail.length', { count: message.duration })}
              party={party}
              at={message.created_at}
              unread={message.unread}
            />
            <AudioPlayer
              name={t('home.voicemail.from', { party: party ?? t('home.anonymous') })}
              source={() => linkVoicemail.mutationFn(ids)}
              onPlay={() => message.unread && update.run({ ...ids, body: { unread: false } })}
            />
          </>
        );
      }}
    </Panel>
  );
}
