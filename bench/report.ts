export interface Figure {
  name: string;
  measured: string;
  /** Absent from a figure that only explains another. */
  target?: { text: string; met: boolean };
}

export function atLeast(name: string, ratio: number, least: number): Figure {
  return {
    name,
    measured: `${ratio.toFixed(2)} times`,
    target: { text: `at least ${least}`, met: ratio >= least },
  };
}

export function atMost(name: string, ratio: number, most: number): Figure {
  return {
    name,
    measured: `${ratio.toFixed(2)} times`,
    target: { text: `at most ${most}`, met: ratio <= most },
  };
}

export function under(name: string, ms: number, limitMs: number): Figure {
  return { name, measured: inSeconds(ms), target: { text: `under ${limitMs / 1000} s`, met: ms < limitMs } };
}

export function inSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}

/** A missed target fails the process. */
export function printFigures(figures: Figure[]): void {
  const rows = [
    ['Figure', 'Measured', 'Target', ''],
    ...figures.map(({ name, measured, target }) =>
      target ? [name, measured, target.text, target.met ? 'met' : 'MISSED'] : [`  ${name}`, measured],
    ),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join('   '));
  console.log(`\n${lines.map((line) => line.trimEnd()).join('\n')}\n`);
  if (figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
}
