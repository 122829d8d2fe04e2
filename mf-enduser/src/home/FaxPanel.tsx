import { listFaxes } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { useQuery } from '@tanstack/react-query';
import { FileDown, FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { partyOf } from '../mailbox/party';
import { useTexts } from '../texts';
import { latest, Panel, panelRefreshMs } from './Panel';
import { PanelEntry } from './PanelEntry';

export function FaxPanel(): ReactElement {
  const t = useTexts();
  const faxes = useQuery({ ...listFaxes(latest), refetchInterval: panelRefreshMs });
  return (
    <Panel title={t('home.fax.title')} to={paths.fax('all')} query={faxes} empty={t('home.fax.empty')}>
      {(fax) => {
        const isSent = fax.direction === 'outbound';
        return (
          <PanelEntry
            icon={isSent ? FileUp : FileDown}
            kind={t(`home.fax.kind.${fax.delivery_status ?? 'received'}`)}
            party={
              (isSent ? partyOf(fax.to_name, fax.to_number) : partyOf(fax.from_name, fax.from_number)).title
            }
            at={fax.created_at}
            unread={fax.unread}
            alarming={fax.delivery_status === 'failed'}
            to={paths.fax(isSent ? 'sent' : 'all', { line: fax.phone_line_id, fax: fax.id })}
          />
        );
      }}
    </Panel>
  );
}
