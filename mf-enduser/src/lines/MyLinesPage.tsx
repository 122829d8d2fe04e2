import { listLines } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Span } from '@patchbay/shared-ui/core';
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
    searchLabel: t('lines.search'),
    defaultSort: 'number',
    params: { embed: ['call_forwarding'] },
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
          cell: (line) =>
            line.number_display ?? t(line.is_shared_mailbox ? 'lines.sharedMailbox' : 'lines.noNumber'),
        },
        {
          header: t('numbers.name'),
          sort: 'name',
          cell: ({ name, extension, label }) =>
            name && <Span whiteSpace="normal">{extension ? label : name}</Span>,
        },
        {
          header: t('lines.type'),
          sort: 'mode',
          hideBelow: 'md',
          cell: ({ mode }) => t(`lines.mode.${mode}`),
        },
        {
          header: t('lines.forwardedTo'),
          hideBelow: 'md',
          cell: ({ features, call_forwarding: rules, do_not_disturb, status, customer_status }) => {
            const passesOn =
              status === 'enabled' &&
              customer_status === 'enabled' &&
              !(do_not_disturb && features.do_not_disturb);
            return passesOn && features.call_forwarding && rules?.always_enabled
              ? showNumber(rules.always)
              : null;
          },
        },
        {
          header: t('lines.stateHeader'),
          sort: 'state',
          cell: (line) => !line.is_shared_mailbox && <LineState line={line} />,
        },
      ]}
      empty={<NoLines />}
    />
  );
}
