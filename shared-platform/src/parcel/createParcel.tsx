import { ThemeProvider } from '@patchbay/shared-ui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import React, { type ComponentType, type ReactElement, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createPath, Router, type Navigator } from 'react-router';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import { PlatformProvider } from '../PlatformProvider';
import type { ParcelHost } from './ParcelHost';

/**
 * Makes a single-spa parcel of a React component. Its root gets the shell's cache, session, theme, language and
 * navigation. Keep forms out of parcels: only the shell's own router can block a navigation.
 */
export function createParcel<Props extends object>(
  Component: ComponentType<Props>,
): ReactAppOrParcel<{ host: ParcelHost<Props> }> {
  function Root({ host }: { host: ParcelHost<Props> }): ReactElement {
    return (
      <ReportFailure fail={host.fail}>
        <ThemeProvider nested>
          <QueryClientProvider client={host.queryClient}>
            <PlatformProvider platform={host.platform}>
              <Router location={host.location} navigator={navigatorOf(host)}>
                <Component {...host.props} />
              </Router>
            </PlatformProvider>
          </QueryClientProvider>
        </ThemeProvider>
      </ReportFailure>
    );
  }

  return singleSpaReact({
    React,
    ReactDOMClient: { createRoot },
    rootComponent: Root,
    suppressComponentDidCatchWarning: true,
  });
}

function navigatorOf({ navigate }: ParcelHost): Navigator {
  return {
    createHref: (to) => (typeof to === 'string' ? to : createPath(to)),
    go: (delta) => void navigate(delta),
    push: (to, state) => void navigate(to, { state }),
    replace: (to, state) => void navigate(to, { state, replace: true }),
  };
}

/** An error cannot bubble from one React root to another, so it is handed to the host. */
class ReportFailure extends React.Component<Pick<ParcelHost, 'fail'> & { children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.fail(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
