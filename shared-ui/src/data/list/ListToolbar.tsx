import { Box, Flex, Span } from '@chakra-ui/react';
import { ListFilter, Search, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, IconButton } from '../../core/controls/Button';
import { useSearchParam } from '../../core/url/useSearchParam';
import { useTexts } from '../../texts';
import { AdvancedFilter } from '../filters/AdvancedFilter';
import type { Filter } from '../filters/filter';
import { FilterChips } from '../filters/FilterChips';
import { SearchBar } from '../filters/SearchBar';
import type { ListState } from './useListState';

const bar = {
  align: 'center',
  wrap: 'wrap',
  gap: '2',
  minH: '3.0625rem',
  p: '2',
  borderBottomWidth: '1px',
} as const;

interface ListToolbarProps {
  state: ListState;
  /** While rows are selected, their actions take the place of the filters' buttons. */
  selected: { count: number; actions: ReactNode; clear: () => void };
  /** Shown at the end of the bar. */
  children: ReactNode;
}

export function ListToolbar({ state, selected, children }: ListToolbarProps): ReactElement {
  const t = useTexts();
  const [open, setOpen] = useSearchParam('show');
  const { definition, q, filters, search } = state;
  const { fields, searchLabel } = definition;
  const searchFields = fields.filter(({ inSearch }) => inSearch);
  const hasSelection = selected.count > 0;

  const toggle = (panel: string): { 'aria-expanded': boolean; onClick: () => void } => ({
    'aria-expanded': open === panel,
    onClick: () => setOpen(open === panel ? null : panel, { replace: true }),
  });
  const refine = (text: string, added: Filter[]): void => {
    const kept = filters.filter(({ field }) => !added.some((filter) => filter.field.name === field.name));
    search(text || q, [...kept, ...added]);
  };

  return (
    <>
      {/* Always there: a style that is first used at a tick has the browser lay the whole page out again. */}
      <Flex {...bar} bg="accent.subtle" hidden={!hasSelection}>
        <IconButton icon={X} label={t('list.clearSelection')} onClick={selected.clear} />
        <Span role="status" me="2" fontWeight="medium">
          {hasSelection && t('list.selected', { count: selected.count })}
        </Span>
        {hasSelection && selected.actions}
      </Flex>
      {!hasSelection && (
        <Flex {...bar} gap="1">
          {(searchLabel || searchFields.length > 0) && (
            <Button variant="ghost" icon={Search} {...toggle('search')}>
              {t('list.search')}
            </Button>
          )}
          {fields.length > 0 && (
            <Button variant="ghost" icon={ListFilter} {...toggle('filter')}>
              {t('list.filter')}
            </Button>
          )}
          <FilterChips state={state} />
          {children}
        </Flex>
      )}
      <Box p="4" borderBottomWidth="1px" _empty={{ display: 'none' }}>
        {open === 'search' && <SearchBar searchLabel={searchLabel} fields={searchFields} onSearch={refine} />}
        {open === 'filter' && (
          <AdvancedFilter
            fields={fields.filter(({ chipOnly }) => !chipOnly)}
            onAdd={(filter) => search(q, [...filters, filter])}
          />
        )}
      </Box>
    </>
  );
}
