import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { To } from 'react-router';
import { Badge } from '../core/display/Badge';
import { Card } from '../core/layout/Card';
import { QueryView } from '../core/states/QueryView';
import { formatNumber } from '../core/texts/format';
import type { PageOf } from './list/useList';
import type { Column } from './table/column';
import { DataTable } from './table/DataTable';

export interface TableCardProps<Row extends { id: string }> {
  title: string;
  query: UseQueryResult<PageOf<Row>>;
  columns: Column<Row>[];
  rowLink?: (row: Row) => To;
  actions?: ReactNode;
  /** An `EmptyState`. */
  empty: ReactNode;
  /** A link to the whole list, shown when the query has more rows than it fetched. */
  more?: ReactNode;
}

/** A short list as a section of a page. */
export function TableCard<Row extends { id: string }>(props: TableCardProps<Row>): ReactElement {
  const { title, query, columns, rowLink, actions, empty, more } = props;
  const page = query.data;
  return (
    <Card
      flush
      title={title}
      badge={page && page.total > 0 && <Badge>{formatNumber(page.total)}</Badge>}
      actions={
        <>
          {page && page.total > page.data.length && more}
          {actions}
        </>
      }
    >
      <QueryView query={query}>
        {({ data }) =>
          data.length === 0 ? (
            empty
          ) : (
            <DataTable label={title} columns={columns} rows={data} rowLink={rowLink} />
          )
        }
      </QueryView>
    </Card>
  );
}
