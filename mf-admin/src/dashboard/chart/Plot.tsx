import { Box } from '@patchbay/shared-ui/core';
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react';
import uPlot from 'uplot';
import { plotOptions } from './plotOptions';
import type { Series } from './Point';

interface PlotProps {
  series: Series;
  /** The index of the point to mark. */
  marked: number | undefined;
  onHover: (index: number | undefined) => void;
}

/** The part of uPlot's style sheet that these charts need. */
const layout = {
  '& .u-wrap': { pos: 'absolute' },
  '& .u-over, & .u-under, & .u-axis': { pos: 'absolute' },
  '& canvas': { display: 'block', pos: 'relative', w: 'full', h: 'full' },
  '& .u-cursor-x': { pos: 'absolute', h: 'full', borderRight: '1px dashed', pointerEvents: 'none' },
  '& .u-off': { display: 'none' },
} as const;

/** The picture alone. `Chart` gives it words and keys. */
export function Plot({ series, marked, onHover }: PlotProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(undefined);
  const latest = useRef(series);
  const hover = useEffectEvent(onHover);

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const drawn = new uPlot(
      plotOptions(element, () => latest.current),
      dataOf(latest.current),
      element,
    );
    plot.current = drawn;
    drawn.over.addEventListener('pointermove', ({ offsetX }) => hover(drawn.posToIdx(offsetX)));
    drawn.over.addEventListener('pointerleave', () => hover(undefined));

    const size = new ResizeObserver(() =>
      drawn.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    size.observe(element);
    // Dark mode and the partner's colour are both set on the root element.
    const theme = new MutationObserver(() => drawn.redraw());
    theme.observe(document.documentElement, { attributes: true });
    return () => {
      size.disconnect();
      theme.disconnect();
      drawn.destroy();
    };
  }, []);

  useEffect(() => {
    latest.current = series;
    plot.current?.setData(dataOf(series));
  }, [series]);

  useEffect(() => {
    const left = marked === undefined ? -1 : (plot.current?.valToPos(marked, 'x') ?? -1);
    plot.current?.setCursor({ left, top: 0 });
  }, [marked]);

  return (
    <Box
      ref={host}
      aria-hidden
      pos="relative"
      h="full"
      overflow="hidden"
      color="fg.muted"
      caretColor="accent.fg"
      borderColor="border"
      css={layout}
    />
  );
}

function dataOf({ points }: Series): uPlot.AlignedData {
  return [[...points.keys()], points.map(({ value }) => value)];
}
