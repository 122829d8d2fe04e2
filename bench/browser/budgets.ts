import type { Figure } from '../report';

/** In kB of brotli. The list's is what the react-admin rival needs for the same rows. */
export const budgets = { signIn: 195, list: 258 };

export function scriptFigure(name: string, kb: number, mostKb: number): Figure {
  return {
    name,
    measured: `${kb.toFixed(1)} kB`,
    target: { text: `at most ${Number(mostKb.toFixed(1))} kB`, met: kb <= mostKb },
  };
}
