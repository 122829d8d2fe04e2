import {
  deleteSchedule,
  everyRow,
  getScheduleDeletionImpact,
  listSchedules,
  updateSchedule,
  type Schedule,
} from '@patchbay/shared-api';
import { officeCodes } from '@patchbay/shared-api/rules';
import { Button, EmptyState, impactOf, Switch, useAction } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RowActions } from '../flows/RowActions';
import { useTexts } from '../texts';
import { describeHours } from './hours';
import { ScheduleDialog } from './ScheduleDialog';

export function SchedulesTab({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ id?: string }>();
  const query = useQuery(everyRow(listSchedules, { customer_id }));
  const deletion = useAction(deleteSchedule);
  const update = useAction(updateSchedule);
  const remove = ({ id, name }: Schedule): Promise<boolean> =>
    deletion.run(
      { customer_id, schedule_id: id },
      {
        confirmation: {
          title: t('flows.deleteTitle', { name }),
          text: t('schedules.deleteText'),
          impact: impactOf(getScheduleDeletionImpact({ ids: [id] }), (kind, count) =>
            t(`impact.extension.${kind}`, { count }),
          ),
          confirmLabel: t('extensions.delete'),
          danger: true,
        },
        success: t('schedules.deleted'),
      },
    );
  return (
    <>
      <TableCard
        title={t('schedules.title')}
        query={query}
        actions={
          <Button writes icon={Plus} onClick={() => setDialog({})}>
            {t('schedules.add')}
          </Button>
        }
        columns={[
          { header: t('extensions.name'), cell: ({ name }) => name },
          {
            header: t('schedules.hours'),
            hideBelow: 'md',
            cell: ({ hours }) => describeHours(hours) || t('schedules.neverOpen'),
          },
          {
            header: t('schedules.closedToday'),
            cell: ({ id, name, closed_now: checked }) => (
              <Switch
                hideLabel
                label={t('schedules.closedTodayOf', { name })}
                checked={checked}
                onChange={(closed_now) =>
                  void update.run(
                    { customer_id, schedule_id: id, body: { closed_now } },
                    { success: t('schedules.saved') },
                  )
                }
              />
            ),
          },
          {
            header: t('schedules.code'),
            hideBelow: 'md',
            muted: true,
            cell: ({ code }) => officeCodes.closeToday + code,
          },
          {
            header: t('actions'),
            align: 'end',
            cell: (row) => (
              <RowActions name={row.name} onEdit={() => setDialog(row)} onDelete={() => remove(row)} />
            ),
          },
        ]}
        empty={
          <EmptyState
            icon={CalendarClock}
            title={t('schedules.empty')}
            description={t('schedules.emptyHint')}
          />
        }
      />
      {dialog && (
        <ScheduleDialog
          customerId={customer_id}
          schedule={query.data?.data.find(({ id }) => id === dialog.id)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
