import { TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../controls/Button';
import { ErrorState } from './EmptyState';
import { FailureBoundary } from './FailureBoundary';
import type { Loadable } from './loadable';
import { Loading, PageLoading } from './Skeleton';

export interface DeferredProps<Value> {
  source: Loadable<Value>;
  /** Names what could not be shown. */
  failureTitle?: string;
  onFailure?: (error: unknown) => void;
  /** Set when it stands for a whole page. */
  page?: boolean;
  /** Replaces the skeleton. */
  placeholder?: ReactNode;
  /** Set where there is room only for a button. That button then retries. */
  compact?: boolean;
  children: (value: Value) => ReactNode;
}

/** Loads code and renders with it. A failure to do either costs only this area, which then offers Retry. */
export function Deferred<Value>({ failureTitle, onFailure, ...rest }: DeferredProps<Value>): ReactElement {
  return (
    <FailureBoundary
      subject={rest.source}
      onFailure={onFailure}
      fallback={(error, retry) =>
        rest.compact ? (
          <IconButton icon={TriangleAlert} label={failureTitle ?? ''} onClick={retry} />
        ) : (
          <ErrorState title={failureTitle} error={error} onRetry={retry} page={rest.page} />
        )
      }
    >
      <Loaded {...rest} />
    </FailureBoundary>
  );
}

function Loaded<Value>({ source, page, placeholder, compact, children }: DeferredProps<Value>): ReactNode {
  const [outcome, setOutcome] = useState<{ source: unknown; error?: unknown }>();
  const { value } = source;

  useEffect(() => {
    if (value !== undefined) return;
    let isWanted = true;
    source.load().then(
      () => isWanted && setOutcome({ source }),
      (error: unknown) => isWanted && setOutcome({ source, error }),
    );
    return () => void (isWanted = false);
  }, [source, value]);

  if (value !== undefined) return children(value);
  if (outcome?.source === source) throw outcome.error;
  if (placeholder !== undefined || compact) return placeholder;
  return page ? <PageLoading /> : <Loading />;
}
