import type { Invoice } from '@patchbay/shared-api';
import type { InvoiceWarning } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Notice, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { unratedPath } from './addresses';
import { useTexts } from './texts';

export function Warnings({
  invoice: { warnings, customer_id, bill_to },
}: {
  invoice: Invoice;
}): ReactElement {
  const t = useTexts();
  const remedies: Record<InvoiceWarning, string> = {
    unusual_total: paths.invoices('customer', { customer_id }),
    unrated_calls: unratedPath(customer_id),
    unknown_tax: '/taxes',
    unpaid_service: paths.subscriptions('customer', { customer_id }),
  };
  return (
    <>
      {warnings.map((warning) => {
        const isHomeless = warning === 'unknown_tax' && !bill_to.address;
        const key = isHomeless ? 'no_address' : warning;
        return (
          <Notice key={warning} tone="warning">
            {t(`warning.${key}.text`)}{' '}
            <TextLink to={isHomeless ? paths.customer(customer_id) : remedies[warning]}>
              {t(`warning.${key}.link`)}
            </TextLink>
          </Notice>
        );
      })}
    </>
  );
}
