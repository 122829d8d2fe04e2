import { Component, type ReactNode } from 'react';

interface FailureBoundaryProps {
  /** When this changes, the failure no longer applies. */
  subject?: unknown;
  /** Shown in place of children that have failed. */
  fallback?: (error: unknown, retry: () => void) => ReactNode;
  onFailure?: (error: unknown) => void;
  children: ReactNode;
}

interface FailureBoundaryState {
  failure?: { error: unknown };
}

/** Keeps an error in rendering from taking the rest of the page with it. */
export class FailureBoundary extends Component<FailureBoundaryProps, FailureBoundaryState> {
  override state: FailureBoundaryState = {};

  static getDerivedStateFromError(error: unknown): FailureBoundaryState {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure?.(error);
  }

  override componentDidUpdate(previous: FailureBoundaryProps, { failure }: FailureBoundaryState): void {
    if (failure && previous.subject !== this.props.subject) this.retry();
  }

  private readonly retry = (): void => this.setState({ failure: undefined });

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? this.props.fallback?.(failure.error, this.retry) : this.props.children;
  }
}
