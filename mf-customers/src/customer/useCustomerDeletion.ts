import { deleteCustomer } from '@patchbay/shared-api';
import { useForgetCustomer } from './useForgetCustomer';

/** The mutation that deletes a customer, and takes them out of the Viewing banner. */
export function useCustomerDeletion(): typeof deleteCustomer {
  const forget = useForgetCustomer();
  return {
    ...deleteCustomer,
    async mutationFn(variables) {
      const answer = await deleteCustomer.mutationFn(variables);
      forget(variables.customer_id);
      return answer;
    },
  };
}
