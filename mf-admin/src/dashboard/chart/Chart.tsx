import {
  Box,
  Button,
  Deferred,
  Flex,
  loadable,
  Skeleton,
  Span,
  TextLink,
  VisuallyHidden,
} from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { Table2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import type { Point, Series } from './Point';

const plotCode = loadable(() => import(/* webpackChunkName: "plot" */ './Plot'));

interface ChartProps extends Series {
  /** What the values are, such as "Calls". */
  name: string;
  /** What the points are, such as "Day". */
  pointName: string;
  /** Holds back the chart library, while the page has more urgent code to fetch. */
  waits?: boolean;
}

/** One series, as a picture that the pointer or the arrow keys read point by point, or as a table. */
export function Chart({ name, pointName, waits, shape, points, format, step }: ChartProps): ReactElement {
  const t = useTexts();
  const [isTable, setIsTable] = useState(false);
  const [marked, setMarked] = useState<number>();
  const series = useMemo(() => ({ shape, points, format, step }), [shape, points, format, step]);

  const last = points.length - 1;
  const index = Math.min(marked ?? last, last);
  const point = points[index];
  const valueOf = ({ value }: Point): string => (value === null ? t('chart.noValue') : format(value));
  const placeholder = <Skeleton h="full" />;

  return (
    <Box>
      <Flex align="center" gap="2" px="4" py="2" fontSize="xs">
        {point && !isTable && (
          <Box aria-hidden fontVariantNumeric="tabular-nums">
            <Span color="fg.muted">{point.label}</Span>{' '}
            <Span ms="1" fontWeight="semibold">
              {valueOf(point)}
            </Span>
          </Box>
        )}
        <Button
          ms="auto"
          size="sm"
          variant="ghost"
          icon={Table2}
          aria-pressed={isTable}
          onClick={() => setIsTable(!isTable)}
        >
          {t('chart.table')}
        </Button>
      </Flex>
      {isTable ? (
        <Box h="52" borderTopWidth="1px" css={{ '& > [role=group]': { maxH: 'full' } }}>
          <DataTable
            label={name}
            rows={points.map((each) => ({ ...each, id: each.label })).reverse()}
            columns={[
              { header: pointName, cell: ({ label }) => label },
              {
                header: name,
                align: 'end',
                cell: (row) => (row.to ? <TextLink to={row.to}>{valueOf(row)}</TextLink> : valueOf(row)),
              },
            ]}
          />
        </Box>
      ) : (
        <Box
          pos="relative"
          h="12.5rem"
          mx="2"
          mb="2"
          borderRadius="md"
          css={{ '&:has(input:focus-visible)': { outline: '2px solid', outlineColor: 'accent.fg' } }}
        >
          {/* A native slider, out of sight, brings the keys and a screen reader's gestures. */}
          <VisuallyHidden asChild>
            <input
              type="range"
              aria-label={t('chart.label', { name })}
              aria-valuetext={point && `${point.label}: ${valueOf(point)}`}
              max={last}
              value={index}
              onChange={({ target }) => setMarked(target.valueAsNumber)}
              onFocus={() => setMarked(index)}
              onBlur={() => setMarked(undefined)}
            />
          </VisuallyHidden>
          {waits ? (
            placeholder
          ) : (
            <Deferred source={plotCode} placeholder={placeholder}>
              {({ Plot }) => <Plot series={series} marked={marked} onHover={setMarked} />}
            </Deferred>
          )}
        </Box>
      )}
    </Box>
  );
}
