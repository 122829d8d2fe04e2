import { Box, Flex } from '@chakra-ui/react';
import { ChartNoAxesColumn, SearchX } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Navigate, type To } from 'react-router';
import { Button } from '../../core/controls/Button';
import { Card } from '../../core/layout/Card';
import { Page } from '../../core/layout/Page';
import { EmptyState, ErrorState } from '../../core/states/EmptyState';
import { useSearchParam } from '../../core/url/useSearchParam';
import { useTexts } from '../../texts';
import type { Column } from '../table/column';
import { DataTable } from '../table/DataTable';
import { Pagination } from '../table/Pagination';
import { PhoneRows } from '../table/PhoneRows';
import { SelectionScope } from '../table/SelectionScope';
import type { Selection } from '../table/useSelection';
import { ExportButton } from './ExportButton';
import { ListToolbar } from './ListToolbar';
import { QuickFilters } from './QuickFilters';
import type { List } from './useList';

export interface ListPageProps<Row extends { id: string }> {
  title: string;
  list: List<Row>;
  columns: Column<Row>[];
  /** The buttons beside the heading. */
  actions?: ReactNode;
  stats?: ReactNode;
  /** Filters of the page's own, which are always shown above the table. */
  controls?: ReactNode;
  rowLink?: (row: Row) => To;
  /** With `rowLink`, what a phone shows of each row in place of the table, and the controls below that. */
  phoneRow?: (row: Row) => ReactNode;
  phoneActions?: (row: Row) => ReactNode;
  /** Makes rows selectable. `actions` are usually `BulkAction`s. */
  selectable?: { nameOf: (row: Row) => string; actions: (selection: Selection<Row>) => ReactNode };
  /** An `EmptyState`, for when there are no rows although nothing is being searched for. */
  empty: ReactNode;
  /** Replaces the usual text for a search that finds nothing. */
  noMatch?: string;
  /** Dialogs and panels. */
  children?: ReactNode;
}

/** The page of every list: quick filters, stats, search, filters, a sortable paged table, and selection. */
export function ListPage<Row extends { id: string }>(props: ListPageProps<Row>): ReactElement {
  const { title, list, columns, actions, stats, controls, rowLink, phoneRow, selectable, children } = props;
  const { state, result } = list;
  const t = useTexts();
  const [statsParam, setStatsParam] = useSearchParam('stats');
  const top = useRef<HTMLDivElement>(null);
  const showsStats = statsParam !== 'off';
  // The last rows stay while the next load, but that there were none says nothing of the next.
  const isOutdated = result.isError || (result.isPlaceholderData && result.data.total === 0);
  const page = isOutdated ? undefined : result.data;
  const rows = page?.data;

  // An old link can name an order that the server refuses, and that no header could then undo.
  const isSortOffered = columns.some(({ sort }) => sort === state.sort.replace(/^-/, ''));
  const redirect = state.redirect ?? (isSortOffered ? undefined : state.unsorted);
  if (redirect) return <Navigate to={redirect} replace />;

  const turnPage: typeof state.setPage = (paging) => {
    // First, since the shell keeps the page where it was scrolled to when only its query changes.
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
    state.setPage(paging);
  };

  // Made outside the selection's scope, so that React passes over them when a row is ticked.
  const tools = (
    <>
      {Boolean(page?.total) && <ExportButton variant="ghost" list={list} />}
      {stats && (
        <Button
          variant="ghost"
          icon={ChartNoAxesColumn}
          aria-pressed={showsStats}
          onClick={() => setStatsParam(showsStats ? 'off' : null, { replace: true })}
        >
          {t('list.overview')}
        </Button>
      )}
    </>
  );
  const belowTable = (
    <>
      {phoneRow && rowLink && (
        <Box hideFrom="md">
          <PhoneRows
            label={title}
            rows={rows}
            rowLink={rowLink}
            summary={phoneRow}
            actions={props.phoneActions}
          />
        </Box>
      )}
      {page && (
        <Pagination
          page={state.page}
          limit={state.limit}
          total={page.total}
          capped={page.total_capped}
          onChange={turnPage}
        />
      )}
    </>
  );

  const body = (selection: Selection<Row>): ReactNode => {
    if (result.isError) return <ErrorState error={result.error} onRetry={() => void result.refetch()} />;
    if (page?.total !== 0) {
      return (
        <>
          <Box hideBelow={phoneRow && rowLink && 'md'}>
            <DataTable
              label={title}
              columns={columns}
              rows={rows}
              busy={result.isPlaceholderData}
              rowLink={rowLink}
              sorting={{ value: state.sort, onChange: state.setSort }}
              selection={selectable && selection}
            />
          </Box>
          {belowTable}
        </>
      );
    }
    if (!state.q && state.filters.length === 0) return props.empty;
    return (
      <EmptyState icon={SearchX} title={props.noMatch ?? t('list.noMatch')}>
        <Button onClick={() => state.search('', [])}>{t('filter.clear')}</Button>
      </EmptyState>
    );
  };

  return (
    <Page title={title} actions={actions}>
      {showsStats && stats}
      {controls}
      <Flex
        ref={top}
        direction={{ base: 'column', xl: 'row' }}
        align={{ xl: 'flex-start' }}
        gap={{ base: '3', xl: '4' }}
      >
        {state.quickLinks.length > 1 && <QuickFilters links={state.quickLinks} />}
        <Card flush flex="1">
          <SelectionScope
            rows={rows}
            nameOf={selectable?.nameOf ?? String}
            view={JSON.stringify(state.params)}
          >
            {(selection) => (
              <>
                <ListToolbar
                  state={state}
                  selected={{
                    count: selection.rows.length,
                    actions: selectable?.actions(selection),
                    clear: () => selection.replace([]),
                  }}
                >
                  {tools}
                </ListToolbar>
                {body(selection)}
              </>
            )}
          </SelectionScope>
        </Card>
      </Flex>
      {children}
    </Page>
  );
}
