import { chakra, Flex, Span } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../core/controls/Button';
import { Select } from '../../core/controls/inputs';
import { formatNumber } from '../../core/texts/format';
import { useTexts } from '../../texts';

export const pageSizes = [10, 20, 50, 100];
export const defaultPageSize = 20;

export interface PaginationProps {
  page: number;
  limit: number;
  total: number;
  /** Set when there are more rows than `total`. */
  capped?: boolean;
  onChange: (change: { page: number; limit: number }) => void;
}

export function Pagination({ page, limit, total, capped, onChange }: PaginationProps): ReactElement {
  const t = useTexts();
  const last = Math.min(page * limit, total);
  return (
    <Flex
      as="nav"
      aria-label={t('pages.label')}
      align="center"
      gap="1"
      ps="4"
      pe="2"
      py="2"
      borderTopWidth="1px"
      color="fg.muted"
    >
      <chakra.label display="flex" alignItems="center" gap="2" me="auto">
        <Span srOnly={{ base: true, sm: false }}>{t('pages.size')}</Span>
        <Select
          w="auto"
          color="fg"
          value={limit}
          options={pageSizes.map((size) => ({ value: String(size), label: String(size) }))}
          onChange={({ target }) => onChange({ page: 1, limit: Number(target.value) })}
        />
      </chakra.label>
      <Span role="status" me="2" fontVariantNumeric="tabular-nums">
        {t('pages.range', {
          first: formatNumber(Math.min((page - 1) * limit + 1, total)),
          last: formatNumber(last),
          total: formatNumber(total) + (capped ? '+' : ''),
        })}
      </Span>
      <IconButton
        icon={ChevronLeft}
        label={t('pages.previous')}
        disabled={page === 1}
        onClick={() => onChange({ page: page - 1, limit })}
      />
      <IconButton
        icon={ChevronRight}
        label={t('pages.next')}
        disabled={last >= total && !capped}
        onClick={() => onChange({ page: page + 1, limit })}
      />
    </Flex>
  );
}
