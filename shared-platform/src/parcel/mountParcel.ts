// single-spa's `start()` is never called: it would patch the history, and the router would hear each navigation twice.
import { mountRootParcel, type ParcelConfig } from 'single-spa';
import type { ParcelHost } from './ParcelHost';

export interface MountedParcel {
  update(host: ParcelHost): void;
  unmount(): void;
}

/** single-spa refuses a step while the one before is under way, so they are queued. */
export function mountParcel(config: unknown, domElement: HTMLElement, host: ParcelHost): MountedParcel {
  // single-spa checks the config's shape itself, and rejects the promises below.
  const parcel = mountRootParcel(config as ParcelConfig, { domElement, host });
  let steps: Promise<unknown> = Promise.all([
    parcel.loadPromise,
    parcel.bootstrapPromise,
    parcel.mountPromise,
  ]).catch(host.fail);
  parcel.unmountPromise.catch(host.fail);

  const whileMounted = (step: () => Promise<unknown> | undefined): void => {
    steps = steps.then(() => (parcel.getStatus() === 'MOUNTED' ? step() : undefined)).catch(host.fail);
  };
  return {
    update: (next) => whileMounted(() => parcel.update?.({ domElement, host: next })),
    unmount: () => whileMounted(() => parcel.unmount()),
  };
}
