import type { Identity } from '@patchbay/shared-api';
import type { Loadable } from '@patchbay/shared-ui/core';
import { createContext, useContext } from 'react';
import type { Needs, Release, Role, SlotDeclaration } from './config';
import type { SlotName } from './slots/slotProps';

export interface Session {
  role: Role;
  user: Identity;
}

export interface CurrentCustomer {
  id: string;
  name: string;
  type: 'personal' | 'business';
}

export interface Contribution extends Needs {
  /** Unique within its slot. */
  key: string;
  remote: string;
  kind: SlotDeclaration['kind'];
  role?: Role;
  tab?: Release['slots'][number]['tab'];
  source: Loadable<unknown>;
}

/** What the shell provides. Remotes reach it through this package's hooks and components. */
export interface Platform {
  session: Session;
  currentCustomer: CurrentCustomer | null;
  setCurrentCustomer(customer: CurrentCustomer | null): void;
  /** In order. Asking loads nothing. */
  contributionsTo(slot: SlotName): Contribution[];
  /** Told when a remote's module, which had loaded, throws. */
  onRenderFailure?(source: Loadable<unknown>, error: unknown): void;
}

export const PlatformContext = createContext<Platform | null>(null);

export function usePlatform(): Platform {
  const platform = useContext(PlatformContext);
  if (!platform) throw new Error('This works only inside the shell, for a signed-in user.');
  return platform;
}

/** The signed-in user. A remote is never rendered without one. */
export function useSession(): Session {
  return usePlatform().session;
}
