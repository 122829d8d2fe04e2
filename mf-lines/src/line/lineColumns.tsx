import type { InputOf, listLines, PhoneLine } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatDateTime, Span, TextLink } from '@patchbay/shared-ui/core';
import type { Column, FieldOf } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';
import { E911Status } from './E911Status';
import { LineStatus } from './LineStatus';
import { StateBadge } from './StateBadge';

export type LineField = FieldOf<InputOf<typeof listLines>>;
type ColumnName = 'number' | 'name' | 'customer' | 'mode' | 'status' | 'state' | 'e911' | 'created';

/** Every column that a table of lines can have. Each table takes those that it needs. */
export function lineColumns(t: Texts): Record<ColumnName, Column<PhoneLine, LineField>> {
  return {
    number: {
      header: t('field.number'),
      sort: 'number',
      cell: (line) => (
        <Span fontWeight="medium">
          {line.number_display ??
            t(line.is_shared_mailbox ? 'sharedMailbox' : line.extension ? 'extensionOnly' : 'outboundOnly')}
        </Span>
      ),
    },
    name: {
      header: t('field.name'),
      sort: 'name',
      cell: ({ name, extension, label }) => (extension ? label : name),
    },
    customer: {
      header: t('field.customer'),
      sort: 'customer_name',
      cell: (line) => <TextLink to={paths.customer(line.customer_id)}>{line.customer_name}</TextLink>,
    },
    mode: { header: t('field.mode'), sort: 'mode', hideBelow: 'md', cell: ({ mode }) => t(`mode.${mode}`) },
    status: {
      header: t('field.status'),
      sort: 'status',
      cell: (line) => (
        <LineStatus line={line}>
          <Span color="fg.muted">{t('status.enabled')}</Span>
        </LineStatus>
      ),
    },
    state: {
      header: t('field.state'),
      sort: 'state',
      hideBelow: 'md',
      cell: ({ state, is_shared_mailbox }) => !is_shared_mailbox && <StateBadge state={state} />,
    },
    e911: {
      header: t('field.e911'),
      sort: 'e911_status',
      hideBelow: 'md',
      cell: (line) => <E911Status line={line} />,
    },
    created: {
      header: t('field.created'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'xl',
      cell: (line) => formatDateTime(line.created_at),
    },
  };
}
