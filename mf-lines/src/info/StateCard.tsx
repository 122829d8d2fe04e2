import { getLineStatus, type DataOf } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, Facts, formatDateTime, QueryView, TextLink, type Fact } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { showCaller, showDestination } from '../calls/callWords';
import { polling } from '../line/polling';
import { useTexts, type Texts } from '../texts';

type Status = DataOf<typeof getLineStatus>;

export function StateCard({ lineId }: { lineId: string }): ReactElement {
  const t = useTexts();
  const status = useQuery({ ...getLineStatus({ line_id: lineId }), ...polling });
  return (
    <Card
      title={t('field.state')}
      actions={<TextLink to={paths.calls('all', { phone_line_id: lineId })}>{t('calls.ofLine')}</TextLink>}
    >
      <QueryView query={status}>
        {(data) => (
          <Facts
            items={[
              { label: t('info.state'), value: t(`state.${data.state}`) },
              ...callFacts(t, data),
              ...phoneFacts(t, data),
            ]}
          />
        )}
      </QueryView>
    </Card>
  );
}

function callFacts(t: Texts, { call }: Status): Fact[] {
  if (!call) return [];
  return [
    {
      label: t('calls.live'),
      value: [t(`calls.direction.${call.direction}`), t(`calls.stage.${call.callstate}`)].join(' · '),
    },
    {
      label: t('calls.field.from'),
      value: [showCaller(t, call.cid_num), call.cid_name].filter(Boolean).join(' · '),
    },
    { label: t('calls.field.to'), value: showDestination(t, call.dest) },
    { label: t('calls.field.start'), value: formatDateTime(call.created) },
  ];
}

function phoneFacts(t: Texts, status: Status): Fact[] {
  const when = status.last_registration ? formatDateTime(status.last_registration) : t('info.never');
  if (status.state === 'offline') return [{ label: t('info.lastOnline'), value: when }];
  const port = [status.last_network_port, status.last_network_proto?.toUpperCase()]
    .filter(Boolean)
    .join(' / ');
  return [
    { label: t('info.lastRegistration'), value: when },
    { label: t('info.ip'), value: status.last_network_ip },
    { label: t('info.networkPort'), value: port || undefined },
    { label: t('info.userAgent'), value: status.user_agent },
  ];
}
