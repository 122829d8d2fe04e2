import { useCurrentCustomer } from '@patchbay/shared-platform';

/** Gives a function that takes a customer who is gone out of the Viewing banner, and leaves any other there. */
export function useForgetCustomer(): (id: string) => void {
  const { currentCustomer, setCurrentCustomer } = useCurrentCustomer();
  return (id) => {
    if (currentCustomer?.id === id) setCurrentCustomer(null);
  };
}
