import { getCustomer } from '@patchbay/shared-api';
import { useCurrentCustomer, useSession } from '@patchbay/shared-platform';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router';

/** Opens a hit, and has the Viewing banner follow it: to its customer, or with null to nobody, as for stock. */
export function useOpenHit(): (path: string, customerId?: string | null) => Promise<void> {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const { role } = useSession();
  const { currentCustomer, setCurrentCustomer } = useCurrentCustomer();

  return async (path, customerId) => {
    // Leaves first: a list that lost its customer would redirect to somewhere else.
    await navigate(path, { flushSync: true });
    if (role !== 'staff' || customerId === undefined || customerId === currentCustomer?.id) return;
    setCurrentCustomer(null);
    if (customerId === null) return;
    // If this fails the banner names nobody, which is still true.
    const customer = await queryClient.fetchQuery(getCustomer({ customer_id: customerId })).catch(() => null);
    if (customer) setCurrentCustomer({ id: customer.id, name: customer.display_name, type: customer.type });
  };
}
