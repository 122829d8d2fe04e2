import type { QueryClient } from '@tanstack/react-query';
import type { Location, NavigateFunction } from 'react-router';
import type { Platform } from '../platform';

/** What a parcel receives, in any framework, under its one prop `host`: single-spa claims names such as `name`. */
export interface ParcelHost<Props = object> {
  /** The slot's props. */
  props: Props;
  platform: Platform;
  queryClient: QueryClient;
  location: Location;
  navigate: NavigateFunction;
  /** Gives up: the parcel is unmounted, and its area shows the error with Retry. */
  fail: (error: unknown) => void;
}
