import {
  deleteRingGroup,
  getCustomer,
  getRingGroup,
  listExtensions,
  type RingGroup,
} from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths, Slot, useViewCustomer } from '@patchbay/shared-platform';
import {
  Badge,
  Button,
  Card,
  Facts,
  lazyOverlay,
  Notice,
  Page,
  QueryView,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { deletionImpact } from '../extensions/deletionImpact';
import { EmergencyClashNotice } from '../extensions/EmergencyClash';
import { QueueBoard } from '../queues/QueueBoard';
import { QueueReport } from '../queues/QueueReport';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';

const RingGroupDialog = lazyOverlay(async () => (await import('./RingGroupDialog')).RingGroupDialog);

/** What callers get in place of a fallback that is at fault. */
const endings = { no_line: 'busy', no_voicemail: 'busy', line_disabled: 'refused' } as const;

export function RingGroupPage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <QueryView page query={useQuery(getRingGroup({ ring_group_id: id }))}>
      {(group) => <Group group={group} />}
    </QueryView>
  );
}

function Group({ group }: { group: RingGroup }): ReactElement {
  const t = useTexts();
  const isStaff = useIsStaff();
  const navigate = useNavigate();
  const {
    id,
    customer_id,
    display_name: name,
    enabled,
    fallback_fault: fault,
    lineless_member_names: lineless,
  } = group;
  useViewCustomer(useQuery(getCustomer({ customer_id })).data);
  const [isEditing, setEditing] = useState(false);
  const fallbackId = group.fallback === 'busy' ? null : group.fallback_extension_id;
  const target = useQuery({
    ...listExtensions({ id: fallbackId ?? '', office: true }),
    enabled: fallbackId !== null,
  }).data?.data[0];
  const isQueue = group.strategy === 'queue';
  const { name: fallbackName } = group.fallback_destination;
  const removal = useAction(deleteRingGroup);
  const remove = async (): Promise<void> => {
    const confirmation = {
      title: t('ringGroups.deleteTitle', { name }),
      text: t('ringGroups.deleteText'),
      impact: deletionImpact(t, [group]),
      confirmLabel: t('extensions.delete'),
      danger: true,
    };
    if (
      await removal.run(
        { customer_id, ring_group_id: id },
        { confirmation, success: t('ringGroups.deleted') },
      )
    )
      void navigate(paths.ringGroups(), { replace: true });
  };

  return (
    <Page
      title={name}
      badge={!enabled && <Badge tone="warning">{t('status.disabled')}</Badge>}
      back={{ to: paths.ringGroups(), label: t('ringGroups.title') }}
      actions={
        <>
          {isStaff && (
            <Slot
              name="extension.callPlan/v1"
              props={{ extensionId: id, name: group.display_name }}
              placeholder={<span />}
            />
          )}
          <Button writes icon={Pencil} onClick={() => setEditing(true)}>
            {t('ringGroups.edit')}
          </Button>
          <Button writes icon={Trash2} onClick={() => void remove()}>
            {t('extensions.delete')}
          </Button>
        </>
      }
    >
      <EmergencyClashNotice entry={group} />
      {fault && (
        <Notice tone="warning">{t(`ringGroups.fault.${fault}`, { name: target?.display_name ?? '' })}</Notice>
      )}
      {lineless.length > 0 && (
        <Notice tone="warning">
          {t('ringGroups.lineless', { count: lineless.length, names: lineless.join(', ') })}
        </Notice>
      )}
      {isQueue && <QueueBoard queueId={id} />}
      {isQueue && <QueueReport queueId={id} />}
      <Card title={t('extensions.details')}>
        <Facts
          items={[
            { label: t('extensions.extension'), value: group.extension },
            {
              label: t('extensions.numbers'),
              value: group.numbers.map(({ number }) => showNumber(`+${number}`)).join(', ') || null,
            },
            { label: t('ringGroups.strategy'), value: t(`ringGroups.strategies.${group.strategy}`) },
            { label: t('ringGroups.timeout'), value: group.timeout },
            ...(isQueue
              ? [
                  { label: t('queues.maxWait'), value: group.max_wait },
                  { label: t('queues.exitKey'), value: group.exit_key },
                ]
              : []),
            { label: t('ringGroups.members'), value: group.member_names.join(', ') || null },
            {
              label: t('ringGroups.fallback'),
              value: t(`ringGroups.fallbacks.${fault ? endings[fault] : group.fallback}`, {
                name: fallbackName ?? '',
              }),
            },
            ...(target && !fault
              ? [
                  {
                    label: t('ringGroups.fallbackTo'),
                    value: t('extensions.named', { name: target.display_name, extension: target.extension }),
                  },
                ]
              : []),
            ...(group.fallback === 'number'
              ? [{ label: t('phoneNumber'), value: showNumber(group.fallback_destination.number ?? null) }]
              : []),
            { label: t('extensions.description'), value: group.desc },
          ]}
        />
      </Card>
      {isStaff && <Slot required name="extension.calls/v1" props={{ extensionId: id }} />}
      {isEditing && (
        <RingGroupDialog customerId={customer_id} group={group} onClose={() => setEditing(false)} />
      )}
    </Page>
  );
}
