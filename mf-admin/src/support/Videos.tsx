import { listSupportResources, type SupportResource } from '@patchbay/shared-api';
import { paths, useSession } from '@patchbay/shared-platform';
import { Button, EmptyState, formatDay, TextLink } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Video } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function Videos(): ReactElement {
  const t = useTexts();
  const { role } = useSession();
  const columns: Column<SupportResource>[] = [
    {
      header: t('webinars.name'),
      cell: ({ title, url }) => (
        <TextLink to={url} target="_blank" rel="noreferrer" whiteSpace="normal" overflowWrap="anywhere">
          {title}
        </TextLink>
      ),
    },
    { header: t('webinars.type'), cell: ({ kind }) => t(`webinars.kind.${kind}`) },
    { header: t('webinars.date'), muted: true, cell: ({ date }) => date && formatDay(date) },
  ];
  return (
    <TableCard
      title={t('support.videos')}
      query={useQuery(listSupportResources({ limit: 1000 }))}
      columns={columns}
      empty={<EmptyState icon={Video} title={t('webinars.empty')} />}
      actions={
        role === 'staff' && (
          <Button to={`${paths.settings(role)}?tab=webinars`}>{t('webinars.manage')}</Button>
        )
      }
    />
  );
}
