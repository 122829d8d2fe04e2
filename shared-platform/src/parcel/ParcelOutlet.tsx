import { Box } from '@patchbay/shared-ui/core';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { usePlatform } from '../platform';
import type { MountedParcel } from './mountParcel';
import type { ParcelHost } from './ParcelHost';

/** Keeps a parcel mounted, and its host up to date, for as long as this is rendered. */
export function ParcelOutlet({ config, props }: { config: unknown; props: object }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const parcel = useRef<MountedParcel>(undefined);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const host: ParcelHost = {
    props,
    platform: usePlatform(),
    queryClient: useQueryClient(),
    location: useLocation(),
    navigate: useNavigate(),
    fail: (error) => setFailure({ error }),
  };

  const latestHost = useRef(host);
  useEffect(() => {
    latestHost.current = host;
    parcel.current?.update(host);
  });

  useEffect(() => {
    let isWanted = true;
    import(/* webpackChunkName: "parcel" */ './mountParcel')
      .then(({ mountParcel }) => {
        if (isWanted && container.current)
          parcel.current = mountParcel(config, container.current, latestHost.current);
      })
      .catch(latestHost.current.fail);
    return () => {
      isWanted = false;
      parcel.current?.unmount();
      parcel.current = undefined;
    };
  }, [config]);

  if (failure) throw failure.error;
  // Leaves the parcel's own elements to the slot's layout.
  return <Box ref={container} display="contents" />;
}
