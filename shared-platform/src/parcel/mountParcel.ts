// single-spa's `start()` is never called: it would patch the history, and the router would hear each navigation twice.
import { mountRootParcel, type AppProps, type Parcel, type ParcelConfig } from 'single-spa';
import type { ParcelHost } from './ParcelHost';

export interface MountedParcel {
  update(host: ParcelHost): void;
  unmount(): void;
}

/**
 * single-spa holds on to a root parcel for good, with its element and so the whole page that it was on. It lets go
 * of a parcel that has a parent, so all are children of this one, which shows nothing.
 */
const mountingAsChild = new Promise<AppProps['mountParcel']>((resolve) => {
  const nothing = async (): Promise<void> => undefined;
  mountRootParcel(
    { bootstrap: nothing, mount: async (props) => resolve(props.mountParcel), unmount: nothing },
    { domElement: document.body },
  );
});

/** single-spa refuses a step while the one before is under way, so they are queued. */
export function mountParcel(config: unknown, domElement: HTMLElement, host: ParcelHost): MountedParcel {
  let parcel: Parcel | undefined;
  let steps: Promise<unknown> = mountingAsChild
    .then((mount) => {
      // single-spa checks the config's shape itself, and rejects the promises below.
      parcel = mount(config as ParcelConfig, { domElement, host });
      parcel.unmountPromise.catch(host.fail);
      return Promise.all([parcel.loadPromise, parcel.bootstrapPromise, parcel.mountPromise]);
    })
    .catch(host.fail);

  const whileMounted = (step: (mounted: Parcel) => Promise<unknown> | undefined): void => {
    steps = steps.then(() => (parcel?.getStatus() === 'MOUNTED' ? step(parcel) : undefined)).catch(host.fail);
  };
  return {
    update: (next) => whileMounted((mounted) => mounted.update?.({ domElement, host: next })),
    unmount: () => whileMounted((mounted) => mounted.unmount()),
  };
}
