import { listCallLogs, type Call } from '@patchbay/shared-api';
import { formatPhone } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { useQuery } from '@tanstack/react-query';
import { PhoneForwarded, PhoneIncoming, PhoneMissed, PhoneOutgoing } from 'lucide-react';
import type { ReactElement } from 'react';
import { partyOf } from '../mailbox/party';
import { useTexts } from '../texts';
import { latest, Panel, panelRefreshMs } from './Panel';
import { PanelEntry } from './PanelEntry';

const icons = {
  placed: PhoneOutgoing,
  received: PhoneIncoming,
  forwarded: PhoneForwarded,
  missed: PhoneMissed,
};
const unanswered: Call['result'][] = ['missed', 'no_answer', 'busy', 'device_offline', 'voicemail'];

export function CallsPanel(): ReactElement {
  const t = useTexts();
  const calls = useQuery({ ...listCallLogs(latest), refetchInterval: panelRefreshMs });
  return (
    <Panel title={t('home.calls.title')} to={paths.ownCalls()} query={calls} empty={t('home.calls.empty')}>
      {({ id, action, result, contact_name, from_name, from_number, to_number, start_time }) => {
        const kind = action === 'received' && unanswered.includes(result) ? 'missed' : action;
        const isPlaced = action === 'placed';
        const number = isPlaced ? to_number : from_number;
        return (
          <PanelEntry
            icon={icons[kind]}
            kind={t(`home.calls.kind.${kind}`)}
            party={
              partyOf(contact_name ?? (isPlaced ? null : from_name), number && formatPhone(number)).title
            }
            at={start_time}
            alarming={kind === 'missed'}
            to={paths.ownCalls({ call: id })}
          />
        );
      }}
    </Panel>
  );
}
