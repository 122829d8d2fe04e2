import { useSearchParams } from 'react-router';

/** How often an open folder looks for new messages. */
export const newMessagesEveryMs = 20_000;

export interface MailboxLine<Line> {
  lines: Line[];
  /** Undefined for all of them. */
  chosen: Line | undefined;
  choose: (id: string) => void;
  /** A count over the lines in view. */
  sum: (count: (line: Line) => number) => number;
}

/** Whose folders are open, which is the address's `line`. One that is not the customer's means all lines. */
export function useMailboxLine<Line extends { id: string }>(lines: Line[]): MailboxLine<Line> {
  const [params, setParams] = useSearchParams();
  const chosen = lines.find(({ id }) => id === params.get('line'));
  return {
    lines,
    chosen,
    choose(id) {
      const next = new URLSearchParams(params);
      next.delete('page');
      if (id) next.set('line', id);
      else next.delete('line');
      setParams(next);
    },
    sum: (count) => (chosen ? [chosen] : lines).reduce((total, line) => total + count(line), 0),
  };
}
