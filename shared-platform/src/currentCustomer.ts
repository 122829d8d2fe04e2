import { getCustomer, type Customer } from '@patchbay/shared-api';
import type { ListScope } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { usePlatform, type Platform } from './platform';

/** The customer in the Viewing banner. Each browser tab has its own, and keeps it across reloads. */
export function useCurrentCustomer(): Pick<Platform, 'currentCustomer' | 'setCurrentCustomer'> {
  const { currentCustomer, setCurrentCustomer } = usePlatform();
  return { currentCustomer, setCurrentCustomer };
}

/** Makes this the current customer, once it has loaded. For the screens that are about one customer. */
export function useViewCustomer(
  customer: Pick<Customer, 'id' | 'display_name' | 'type'> | null | undefined,
): void {
  const { setCurrentCustomer, session } = usePlatform();
  const isStaff = session.role === 'staff';
  const { id, display_name: name, type } = customer ?? {};
  useEffect(() => {
    if (isStaff && id && name && type) setCurrentCustomer({ id, name, type });
  }, [isStaff, id, name, type, setCurrentCustomer]);
}

/**
 * The `scope` that gives a list its `/customer` form, narrowed to the current customer. A link can name
 * another with `?customer_id=`. With neither, those paths lead to the quick filter `fallback`.
 */
export function useCustomerScope(label: string, fallback: string): ListScope<'customer_id'> {
  const { currentCustomer } = usePlatform();
  const askedId = useSearchParams()[0].get('customer_id');
  const asked = useQuery({ ...getCustomer({ customer_id: askedId ?? '' }), enabled: Boolean(askedId) });
  useViewCustomer(asked.data);

  const subject = askedId ? { id: askedId, name: asked.data?.display_name ?? label } : currentCustomer;
  return {
    segment: 'customer',
    label,
    fallback,
    subject: subject ? { name: subject.name, filters: { customer_id: subject.id } } : undefined,
  };
}
