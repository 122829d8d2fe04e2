import type { PhoneNumber } from '@patchbay/shared-api';
import { useRecordOpened } from '@patchbay/shared-platform';
import { QueryView, SidePanel, Span, Tabs } from '@patchbay/shared-ui/core';
import { CircleCheck, Clock, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { localeOf } from '../number/localeOf';
import { useNumber } from '../number/useNumber';
import { useTexts } from '../texts';
import { DetailsTab } from './DetailsTab';
import { E911Tab } from './E911Tab';
import { HistoryTab } from './HistoryTab';
import { NumberMenu } from './NumberMenu';

export function NumberPanel({ numberId, onClose }: { numberId: string; onClose: () => void }): ReactElement {
  const t = useTexts();
  const query = useNumber(numberId);
  const loaded = query.data;
  const live = loaded?.status === 'deleted' ? undefined : loaded;
  useRecordOpened('number', live?.id);

  return (
    <SidePanel
      title={loaded?.number_display ?? t('field.number')}
      description={loaded && (loaded.friendly_name ?? localeOf(loaded) ?? t(`type.${loaded.type}`))}
      actions={live && <NumberMenu number={live} onDeleted={onClose} />}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(number) => (
          <Tabs
            param={null}
            tabs={[
              {
                key: 'details',
                label: t('panel.details'),
                content: <DetailsTab number={number} onDeleted={onClose} />,
              },
              {
                key: 'e911',
                label: (
                  <>
                    {t('e911.tab')} <E911Mark number={number} />
                  </>
                ),
                content: <E911Tab number={number} />,
              },
              { key: 'history', label: t('history.tab'), content: <HistoryTab numberId={number.id} /> },
            ]}
          />
        )}
      </QueryView>
    </SidePanel>
  );
}

const marks = {
  active: { Icon: CircleCheck, color: 'success.fg' },
  pending: { Icon: Clock, color: 'fg.muted' },
  failed: { Icon: TriangleAlert, color: 'danger.fg' },
  disabled: { Icon: TriangleAlert, color: 'warning.fg' },
};

function E911Mark({ number: { e911_status, lacks_e911 } }: { number: PhoneNumber }): ReactNode {
  const t = useTexts();
  if (e911_status === 'disabled' && !lacks_e911) return null;
  const { Icon, color } = marks[e911_status];
  return (
    <Span role="img" aria-label={t(`e911.mark.${e911_status}`)} color={color}>
      <Icon aria-hidden />
    </Span>
  );
}
