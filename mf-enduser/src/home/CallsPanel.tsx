import { listCallLogs, type Call } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { useQuery } from '@tanstack/react-query';
import { PhoneForwarded, PhoneIncoming, PhoneMissed, PhoneOutgoing } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { latest, Panel, panelRefreshMs } from './Panel';
import { PanelEntry, useParty } from './PanelEntry';

const icons = {
  placed: PhoneOutgoing,
  received: PhoneIncoming,
  forwarded: PhoneForwarded,
  missed: PhoneMissed,
};
const unanswered: Call['result'][] = ['missed', 'no_answer', 'busy', 'device_offline', 'voicemail'];

export function CallsPanel(): ReactElement {
  const t = useTexts();
  const partyOf = useParty();
  const calls = useQuery({ ...listCallLogs(latest), refetchInterval: panelRefreshMs });
  return (
    <Panel title={t('home.calls.title')} to={paths.ownCalls()} query={calls} empty={t('home.calls.empty')}>
      {({ id, action, result, from_name, from_number, to_number, start_time }) => {
        const kind = action === 'received' && unanswered.includes(result) ? 'missed' : action;
        return (
          <PanelEntry
            icon={icons[kind]}
            kind={t(`home.calls.kind.${kind}`)}
            party={action === 'placed' ? partyOf(null, to_number) : partyOf(from_name, from_number)}
            at={start_time}
            alarming={kind === 'missed'}
            to={paths.ownCalls({ call: id })}
          />
        );
      }}
    </Panel>
  );
}
