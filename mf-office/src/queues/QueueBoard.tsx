import { getQueueBoard, setQueuePresence } from '@patchbay/shared-api';
import { formatDuration, showNumber } from '@patchbay/shared-api/rules';
import { Badge, Card, EmptyState, Grid, QueryView, Switch, useAction } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Hourglass, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = {
  available: 'success',
  on_call: 'accent',
  do_not_disturb: 'warning',
  offline: 'neutral',
} as const;

export function QueueBoard({ queueId: ring_group_id }: { queueId: string }): ReactElement {
  const t = useTexts();
  const board = useQuery({ ...getQueueBoard({ ring_group_id }), refetchInterval: 2000 });
  const presence = useAction(setQueuePresence);
  const secondsSince = (time: string): number =>
    Math.max(0, Math.round((board.dataUpdatedAt - Date.parse(time)) / 1000));
  return (
    <QueryView query={board}>
      {({ waiting, members }) => (
        <Grid templateColumns={{ base: '1fr', lg: '1fr 1fr' }} gap="4" alignItems="start">
          <Card
            flush
            title={t('queues.waiting')}
            badge={waiting.length > 0 && <Badge tone="accent">{waiting.length}</Badge>}
          >
            {waiting.length === 0 ? (
              <EmptyState icon={Hourglass} title={t('queues.nobodyWaits')} />
            ) : (
              <DataTable
                label={t('queues.waiting')}
                rows={waiting.map((caller, index) => ({ ...caller, place: index + 1 }))}
                columns={[
                  {
                    header: t('queues.caller'),
                    cell: ({ from_number: number, from_name: name }) =>
                      [name, number && (number.length > 6 ? showNumber(`+${number}`) : number)]
                        .filter(Boolean)
                        .join(' · ') || t('queues.anonymous'),
                  },
                  { header: t('queues.place'), align: 'end', cell: ({ place }) => place },
                  {
                    header: t('queues.waited'),
                    align: 'end',
                    cell: ({ since }) => formatDuration(secondsSince(since)),
                  },
                ]}
              />
            )}
          </Card>
          <Card flush title={t('ringGroups.members')}>
            {members.length === 0 ? (
              <EmptyState icon={Users} title={t('flows.fault.no_members')} />
            ) : (
              <DataTable
                label={t('ringGroups.members')}
                rows={members}
                columns={[
                  {
                    header: t('extensions.name'),
                    cell: ({ name, extension }) => t('extensions.named', { name, extension }),
                  },
                  {
                    header: t('field.state'),
                    cell: ({ state }) => (
                      <Badge dot tone={tones[state]}>
                        {t(`queues.state.${state}`)}
                      </Badge>
                    ),
                  },
                  {
                    header: t('queues.signedIn'),
                    cell: ({ id: extension_id, name, is_signed_in: checked }) => (
                      <Switch
                        hideLabel
                        label={t('queues.signedInOf', { name })}
                        checked={checked}
                        onChange={(is_signed_in) =>
                          void presence.run({ ring_group_id, extension_id, body: { is_signed_in } })
                        }
                      />
                    ),
                  },
                ]}
              />
            )}
          </Card>
        </Grid>
      )}
    </QueryView>
  );
}
