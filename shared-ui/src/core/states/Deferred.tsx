import { Component, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ErrorState } from './EmptyState';
import type { Loadable } from './loadable';
import { Loading, PageLoading } from './Skeleton';

export interface DeferredProps<Value> {
  source: Loadable<Value>;
  /** Names what could not be shown. */
  failureTitle?: string;
  /** Set when it stands for a whole page. */
  page?: boolean;
  /** Replaces the skeleton. */
  placeholder?: ReactNode;
  children: (value: Value) => ReactNode;
}

/** Loads code and renders with it. A failure to do either costs only this area, which then offers Retry. */
export function Deferred<Value>({ failureTitle, ...rest }: DeferredProps<Value>): ReactElement {
  return (
    <FailureBoundary title={failureTitle} page={rest.page} subject={rest.source}>
      <Loaded {...rest} />
    </FailureBoundary>
  );
}

function Loaded<Value>({ source, page, placeholder, children }: DeferredProps<Value>): ReactNode {
  const [outcome, setOutcome] = useState<{ source: unknown; error?: unknown }>();
  const { value } = source;

  useEffect(() => {
    if (value !== undefined) return;
    source.load().then(
      () => setOutcome({ source }),
      (error: unknown) => setOutcome({ source, error }),
    );
  }, [source, value]);

  if (value !== undefined) return children(value);
  if (outcome?.source === source) throw outcome.error;
  if (placeholder !== undefined) return placeholder;
  return page ? <PageLoading /> : <Loading />;
}

interface BoundaryProps {
  title: string | undefined;
  page: boolean | undefined;
  /** When this changes, the failure no longer applies. */
  subject: unknown;
  children: ReactNode;
}

interface BoundaryState {
  failure?: { error: unknown };
}

class FailureBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override componentDidUpdate(previous: BoundaryProps, { failure }: BoundaryState): void {
    if (failure && previous.subject !== this.props.subject) this.retry();
  }

  private readonly retry = (): void => this.setState({ failure: undefined });

  override render(): ReactNode {
    const { title, page, children } = this.props;
    const { failure } = this.state;
    return failure ? (
      <ErrorState title={title} error={failure.error} onRetry={this.retry} page={page} />
    ) : (
      children
    );
  }
}
