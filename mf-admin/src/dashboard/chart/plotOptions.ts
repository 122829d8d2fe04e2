import uPlot from 'uplot';
import type { Series } from './Point';

const wholeSteps = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000].flatMap((unit) => [
  unit,
  2 * unit,
  5 * unit,
]);
/** Steps between points that fall on whole hours, days or weeks. */
const pointSteps = [1, 2, 3, 4, 6, 7, 12, 14, 24, 36, 48, 72, 96, 144];

/**
 * Points are plotted by their index, so that the library does no date arithmetic of its own. A canvas cannot use a
 * theme token, so each colour is read, at every drawing, from a property of `host` that has it.
 */
export function plotOptions(host: HTMLElement, current: () => Series): uPlot.Options {
  const { shape, step = 1 } = current();
  const style = getComputedStyle(host);
  const accent = (): string => style.caretColor;
  const axis: uPlot.Axis = {
    stroke: () => style.color,
    font: `11px ${style.fontFamily}`,
    ticks: { show: false },
  };
  const drawing: uPlot.Series =
    shape === 'bars'
      ? {
          fill: accent,
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars?.({ size: [0.7, 48], radius: 0.12 }),
        }
      : { stroke: accent, width: 2, points: { show: true, size: 5, fill: accent, filter: loneValues } };

  return {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [8, 12, 0, 0],
    legend: { show: false },
    select: { show: false, left: 0, top: 0, width: 0, height: 0 },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: () => [-0.5, current().points.length - 0.5] },
      y: { range: (_plot, _least, most) => [0, Math.max(most * 1.1, step)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 64,
        incrs: pointSteps,
        grid: { show: false },
        values: (_plot, indexes) => indexes.map((index) => current().points[index]?.tick ?? ''),
      },
      {
        ...axis,
        size: 56,
        incrs: wholeSteps.map((multiple) => multiple * step),
        grid: { stroke: () => style.borderTopColor, width: 1 },
        values: (_plot, values) => values.map(current().format),
      },
    ],
    series: [{}, drawing],
  };
}

/** A value with a gap on each side joins no line, and would not be seen without a dot. */
function loneValues({ data: [, values = []] }: uPlot): number[] {
  const isGap = (index: number): boolean => typeof values[index] !== 'number';
  return [...values.keys()].filter((index) => !isGap(index) && isGap(index - 1) && isGap(index + 1));
}
