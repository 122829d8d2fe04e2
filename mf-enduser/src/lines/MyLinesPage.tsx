import { listLines } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { LineState } from './LineState';
import { NoLines } from './NoLines';

export function MyLinesPage(): ReactElement {
  const t = useTexts();
  const list = useList(listLines, {
    basePath: paths.ownLines(),
    quickFilters: [],
    fields: [],
    searchLabel: t('lines.number'),
    defaultSort: 'number',
    params: { embed: ['call_forwarding', 'primary_number'] },
  });
  return (
    <ListPage
      title={t('lines.title')}
      list={list}
      rowLink={({ id }) => paths.ownLine(id)}
      columns={[
        {
          header: t('lines.number'),
          sort: 'number',
          cell: (line) => line.number_display ?? t('lines.noNumber'),
        },
        { header: t('numbers.name'), hideBelow: 'md', cell: (line) => line.primary_number?.friendly_name },
        { header: t('lines.type'), sort: 'mode', cell: ({ mode }) => t(`lines.mode.${mode}`) },
        {
          header: t('lines.forwardedTo'),
          hideBelow: 'md',
          cell: ({ features, call_forwarding: rules }) =>
            features.call_forwarding && rules?.always_enabled ? showNumber(rules.always) : null,
        },
        { header: t('lines.stateHeader'), sort: 'state', cell: (line) => <LineState line={line} /> },
      ]}
      empty={<NoLines />}
    />
  );
}
