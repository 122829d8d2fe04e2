import { dismissFailedJob, listFailedJobs, retryFailedJob, type FailedJob } from '@patchbay/shared-api';
import { jobTopics } from '@patchbay/shared-api/rules';
import { Box, Button, EmptyState, formatDateTime, useAction } from '@patchbay/shared-ui/core';
import { BulkAction, ListPage, useList, type Column, type Selection } from '@patchbay/shared-ui/data';
import { CircleCheck, RotateCw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { failedJobsPath } from '../paths';
import { useTexts, type Texts } from '../texts';

export function FailedJobsPage(): ReactElement {
  const t = useTexts();
  const topics = jobTopics.map((value) => ({ value, label: t(`jobs.topic.${value}`) }));
  const list = useList(listFailedJobs, {
    basePath: failedJobsPath,
    searchLabel: t('jobs.search'),
    quickFilters: [],
    fields: [
      { name: 'topic', label: t('jobs.job'), type: 'multi', options: topics },
      { name: 'given_up_at', label: t('jobs.givenUp'), type: 'date' },
    ],
    defaultSort: '-given_up_at',
  });
  return (
    <ListPage
      title={t('jobs.title')}
      list={list}
      columns={columns(t)}
      controls={<Box color="fg.muted">{t('jobs.intro')}</Box>}
      selectable={{
        nameOf: (job) => nameOf(job, t),
        actions: (selection) => <BulkActions selection={selection} />,
      }}
      empty={<EmptyState icon={CircleCheck} tone="success" title={t('jobs.empty')} />}
    />
  );
}

function nameOf({ topic, subject }: FailedJob, t: Texts): string {
  return [t(`jobs.topic.${topic}`), subject].filter(Boolean).join(': ');
}

function columns(t: Texts): Column<FailedJob>[] {
  return [
    {
      header: t('jobs.job'),
      sort: 'topic',
      cell: ({ topic, subject, reason }) => (
        <Box py="2" whiteSpace="normal" overflowWrap="anywhere">
          <Box fontWeight="medium">{t(`jobs.topic.${topic}`)}</Box>
          <Box fontWeight="normal">{subject}</Box>
          <Box color="fg.muted" fontSize="xs" fontWeight="normal">
            {reason ?? t('jobs.noReason')}
          </Box>
        </Box>
      ),
    },
    {
      header: t('jobs.givenUp'),
      sort: 'given_up_at',
      muted: true,
      hideBelow: 'md',
      cell: ({ given_up_at }) => formatDateTime(given_up_at),
    },
    // On a phone, ticking a row offers the same.
    { header: t('team.actions'), align: 'end', hideBelow: 'md', cell: (job) => <RetryButton job={job} /> },
  ];
}

function RetryButton({ job }: { job: FailedJob }): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(retryFailedJob);
  return (
    <Button
      writes
      icon={RotateCw}
      busy={busy}
      onClick={() => void run({ job_id: job.id }, { success: t('jobs.retried', { count: 1 }) })}
    >
      {t('jobs.retry')}
    </Button>
  );
}

function BulkActions({ selection }: { selection: Selection<FailedJob> }): ReactElement {
  const t = useTexts();
  const count = selection.rows.length;
  return (
    <>
      <BulkAction
        label={t('jobs.retry')}
        icon={RotateCw}
        selection={selection}
        mutation={retryFailedJob}
        variables={({ id }) => ({ job_id: id })}
        success={t('jobs.retried', { count })}
      />
      <BulkAction
        label={t('jobs.dismiss')}
        icon={X}
        selection={selection}
        confirmation={{
          title: t('jobs.dismissTitle', { count }),
          text: t('jobs.dismissText'),
          confirmLabel: t('jobs.dismiss'),
          danger: true,
        }}
        mutation={dismissFailedJob}
        variables={({ id }) => ({ job_id: id })}
        success={t('jobs.dismissed', { count })}
      />
    </>
  );
}
