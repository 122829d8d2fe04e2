import type { Identity } from '@patchbay/shared-api';
import {
  fakeApi,
  paramsIn,
  staffUser,
  type Call,
  type Exactly,
  type Mocks,
} from '@patchbay/shared-api/mocks';
import { permissionsOfEndUser, permissionsOfRole } from '@patchbay/shared-api/rules';
import { createQueryClient } from '@patchbay/shared-api/transport';
import { loadable, Overlays, ThemeProvider } from '@patchbay/shared-ui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import userEvent, { type UserEvent } from '@testing-library/user-event';
import { useState, type ComponentType, type ReactElement } from 'react';
import { createMemoryRouter, Outlet, type DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import type { Contribution, CurrentCustomer } from '../platform';
import { PlatformProvider } from '../PlatformProvider';
import type { SlotName, SlotProps } from '../slots/slotProps';

interface Options<Api> {
  /** The route's pattern, for a screen that reads its parameters. */
  route?: string;
  url?: string;
  api?: Exactly<Api>;
  user?: Partial<Identity>;
  currentCustomer?: CurrentCustomer;
  /** Stand-ins for other remotes. */
  slots?: { [Name in SlotName]?: ComponentType<SlotProps[Name]> | Contribution[] };
}

interface Rendered {
  user: UserEvent;
  router: DataRouter;
  /** The calls made so far to one operation. */
  callsTo(operation: string): Call[];
  currentUrl(): string;
  currentCustomer(): CurrentCustomer | null;
}

/** Unless a test names their permissions, they follow from who the user is. */
function withPermissions(given: Partial<Identity>): Identity {
  const role = given.role ?? (given.read_only ? 'read_only' : 'owner');
  const own =
    given.entity === 'customer'
      ? { role: undefined, permissions: [...permissionsOfEndUser] }
      : { role, permissions: [...permissionsOfRole[role]] };
  return { ...staffUser, read_only: role === 'read_only', ...own, ...given };
}

/** Renders a screen as the shell would, against a fake API. */
export function renderScreen<Api extends Mocks>(screen: ReactElement, options: Options<Api> = {}): Rendered {
  const { route = '*', url = '/', api = {}, slots = {} } = options;
  const calls = fakeApi(api);
  const queryClient = createQueryClient();
  const user = withPermissions(options.user ?? {});
  const contributions = new Map(
    Object.entries(slots).map(([slot, given]): [string, Contribution[]] => [
      slot,
      Array.isArray(given)
        ? given
        : [{ key: slot, remote: 'mf-test', kind: 'component', source: loadable(async () => given) }],
    ]),
  );

  const viewing = { current: options.currentCustomer ?? null };
  function Shell() {
    const [currentCustomer, setCurrentCustomer] = useState(viewing.current);
    viewing.current = currentCustomer;
    const session = { user, role: user.entity === 'reseller' ? ('staff' as const) : ('enduser' as const) };
    const contributionsTo = (slot: string) => contributions.get(slot) ?? [];
    return (
      <PlatformProvider platform={{ session, currentCustomer, setCurrentCustomer, contributionsTo }}>
        <Outlet />
        <Overlays />
      </PlatformProvider>
    );
  }

  const children = [
    { path: route, element: screen },
    { path: '*', element: null },
  ];
  const router = createMemoryRouter([{ element: <Shell />, children }], { initialEntries: [url] });
  render(
    <ThemeProvider nested>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </ThemeProvider>,
  );

  return {
    user: userEvent.setup(),
    router,
    callsTo: (operation) => calls.filter((call) => paramsIn(call.operation, operation)),
    currentUrl: () => router.state.location.pathname + decodeURIComponent(router.state.location.search),
    currentCustomer: () => viewing.current,
  };
}
