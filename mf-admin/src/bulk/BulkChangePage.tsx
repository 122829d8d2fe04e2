import {
  applyBulkChange,
  getBulkChange,
  getPlan,
  listBulkRows,
  revertBulkChange,
  type BulkChange,
  type InputOf,
} from '@patchbay/shared-api';
import { bulkLineSwitches, bulkOutcomes, bulkPermissions, formatMac } from '@patchbay/shared-api/rules';
import { paths, Writes } from '@patchbay/shared-platform';
import {
  Badge,
  Box,
  Button,
  EmptyState,
  formatNumber,
  Notice,
  QueryView,
  Span,
  useAction,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { SearchX, Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router';
import { BulkStatus, isUnderWay } from './progress';
import { useTexts } from './texts';

const tones = {
  waiting: 'neutral',
  will_change: 'accent',
  unchanged: 'neutral',
  refused: 'danger',
  changed: 'success',
  reverted: 'neutral',
  not_reverted: 'warning',
} as const;

export function BulkChangePage(): ReactElement {
  const { id = '' } = useParams();
  const query = useQuery({
    ...getBulkChange({ bulk_change_id: id }),
    refetchInterval: ({ state }) => isUnderWay(state.data) && 1000,
  });
  return (
    <QueryView page query={query}>
      {(change) => <Rows change={change} />}
    </QueryView>
  );
}

function Rows({ change }: { change: BulkChange }): ReactElement {
  const t = useTexts();
  const { id: bulk_change_id, action, status, rows } = change;
  const changesNothing = status === 'previewed' && rows.will_change === 0;
  // The rows are read again whenever their counts have moved.
  const listRows = (params: InputOf<typeof listBulkRows>): ReturnType<typeof listBulkRows> => {
    const query = listBulkRows(params);
    return { ...query, queryKey: [...query.queryKey, rows] };
  };
  const list = useList(listRows, {
    basePath: paths.bulkChange(bulk_change_id),
    params: { bulk_change_id },
    quickParam: 'show',
    quickFilters: [
      { key: 'all', label: t('all'), filters: {} },
      ...bulkOutcomes
        .filter((outcome) => rows[outcome] > 0)
        .map((outcome) => ({
          key: outcome,
          label: `${t(`outcome.${outcome}`)} (${formatNumber(rows[outcome])})`,
          filters: { outcome },
        })),
    ],
    fields: [{ name: 'customer_name', label: t('customer'), type: 'text', inSearch: true }],
    defaultSort: 'name',
  });

  return (
    <ListPage
      title={t(`action.${action}`)}
      list={list}
      actions={
        <Writes needs={bulkPermissions[action]}>
          <NextStep change={change} />
        </Writes>
      }
      controls={
        <Notice tone={status === 'previewed' ? 'warning' : undefined}>
          <Span me="1.5">
            <BulkStatus change={change} />
          </Span>{' '}
          <Given change={change} /> {t(changesNothing ? 'nothingToApply' : `about.${status}`)}
        </Notice>
      }
      columns={[
        {
          header: t('record'),
          sort: 'name',
          cell: ({ name }) => (name && action === 'resync' ? formatMac(name) : name),
        },
        { header: t('customer'), hideBelow: 'md', cell: ({ customer_name }) => customer_name },
        {
          header: t('result'),
          cell: ({ outcome, reason }) => (
            <Box py="1.5" whiteSpace="normal">
              <Badge tone={tones[outcome]}>{t(`outcome.${outcome}`)}</Badge> {reason}
            </Box>
          ),
        },
      ]}
      empty={<EmptyState icon={SearchX} title={t('noRows')} />}
    />
  );
}

function NextStep({
  change: { id: bulk_change_id, action, status, rows },
}: {
  change: BulkChange;
}): ReactNode {
  const t = useTexts();
  const [apply, revert] = [useAction(applyBulkChange), useAction(revertBulkChange)];
  if (status === 'previewed' && rows.will_change > 0)
    return (
      <Button writes variant="primary" busy={apply.busy} onClick={() => void apply.run({ bulk_change_id })}>
        {t('apply', { total: formatNumber(rows.will_change) })}
      </Button>
    );
  if (status !== 'applied' || action === 'resync' || rows.changed === 0) return null;
  const confirmation = { title: t('revertTitle'), text: t('revertText'), confirmLabel: t('revert') };
  return (
    <Button
      writes
      icon={Undo2}
      busy={revert.busy}
      onClick={() => void revert.run({ bulk_change_id }, { confirmation })}
    >
      {t('revert')}
    </Button>
  );
}

/** The settings that the portal offers have a name here. One that came by the API keeps its field's. */
function Given({ change: { given } }: { change: BulkChange }): ReactNode {
  const t = useTexts();
  const { plan_id = '', settings = {} } = given;
  const plan = useQuery({ ...getPlan({ plan_id }), enabled: plan_id !== '' }).data;
  if (plan) return t('toPlan', { name: plan.name });
  return Object.entries(settings)
    .map(([field, value]) => {
      const known = bulkLineSwitches.find((each) => each === field);
      return known
        ? `${t(`setting.${known}`)}: ${t(value ? 'on' : 'off')}.`
        : `${field}: ${JSON.stringify(value)}.`;
    })
    .join(' ');
}
