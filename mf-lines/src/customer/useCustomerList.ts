import { useCustomerScope } from '@patchbay/shared-platform';
import { useList, type List } from '@patchbay/shared-ui/data';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { useTexts } from '../texts';

type UseList<Params extends object, Row> = typeof useList<Params, Row>;

export interface CustomerList<Row> {
  list: List<Row>;
  /** The customer that the list is narrowed to, if any. */
  customerId: string | undefined;
}

/** A list that its `/customer` path or `?customer_id=` narrows to one customer, whose name is then a chip. */
export function useCustomerList<Params extends { customer_id?: string | string[] }, Row>(
  query: Parameters<UseList<Params, Row>>[0],
  definition: Parameters<UseList<Params, Row>>[1],
): CustomerList<Row> {
  const t = useTexts();
  const [search] = useSearchParams();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const scopedPath = `${definition.basePath}/${scope.segment}`;
  const subject = pathname.startsWith(scopedPath) || search.get('customer_id') ? scope.subject : undefined;
  const customerId = subject?.filters.customer_id;
  const list = useList<Params, Row>(
    (params) => query(customerId ? { ...params, customer_id: customerId } : params),
    {
      ...definition,
      scope: { ...scope, subject: scope.subject && { name: scope.subject.name, filters: {} } },
    },
  );

  const leave = (): void => {
    const rest = new URLSearchParams(search);
    for (const name of ['customer_id', 'customer_name', 'page']) rest.delete(name);
    void navigate({ pathname: pathname.replace(scopedPath, definition.basePath), search: rest.toString() });
  };
  // Until the customer has loaded, the scope goes by its label.
  const name = subject?.name === scope.label ? (search.get('customer_name') ?? scope.label) : subject?.name;
  return {
    list: { ...list, state: { ...list.state, scope: name === undefined ? undefined : { name, leave } } },
    customerId,
  };
}
