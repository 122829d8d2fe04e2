import { textsSettled } from '../texts/language';

/** Code that is fetched when first needed. Unlike `React.lazy`, it forgets a failure, so Retry can work. */
export interface Loadable<Value> {
  load(): Promise<Value>;
  /** Set once it has loaded. */
  readonly value: Value | undefined;
}

export function loadable<Value>(fetch: () => Promise<Value>): Loadable<Value> {
  let loading: Promise<Value> | undefined;
  let loaded: Value | undefined;
  return {
    get value() {
      return loaded;
    },
    load: () =>
      (loading ??= fetch().then(
        async (value) => {
          // The code may have brought texts of its own, which must not show in English first.
          await textsSettled();
          return (loaded = value);
        },
        (error: unknown) => {
          loading = undefined;
          throw error;
        },
      )),
  };
}
