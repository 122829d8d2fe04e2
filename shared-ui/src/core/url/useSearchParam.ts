import { useSearchParams } from 'react-router';

export type SetSearchParam = (value: string | null, options?: { replace?: boolean }) => void;

/** One query parameter as state, for what a reload or a shared link should keep: a tab, an open panel. */
export function useSearchParam(name: string): [string | null, SetSearchParam] {
  const [params, setParams] = useSearchParams();
  const set: SetSearchParam = (value, options) => {
    const next = new URLSearchParams(params);
    if (value === null) next.delete(name);
    else next.set(name, value);
    setParams(next, options);
  };
  return [params.get(name), set];
}
