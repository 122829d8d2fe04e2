import { listCustomers } from '@patchbay/shared-api';
import { isEmail } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Notice, TextLink, useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

const mostNamed = 3;

/** Customers may share an address, as a landlord's do, but more often it is one customer entered twice. */
export function SameEmailNotice({ email, exceptId }: { email: string; exceptId?: string }): ReactNode {
  const t = useTexts();
  const typed = useDebounced(email.trim(), 200);
  const others = useQuery({
    // The search narrows by its index, which the filter alone would not use.
    ...listCustomers({
      q: typed,
      email: `is:${typed}`,
      id: exceptId && `is_not:${exceptId}`,
      limit: mostNamed,
    }),
    enabled: isEmail(typed),
  }).data;
  if (!others?.total) return null;
  return (
    <div role="status">
      <Notice tone="warning">
        {t('profile.sameEmail', { count: others.total })}
        {others.data.map(({ id, display_name, account_number }) => (
          <TextLink
            key={id}
            to={paths.customer(id)}
            target="_blank"
            display="block"
            color="inherit"
            textDecoration="underline"
          >
            {display_name} · {account_number}
          </TextLink>
        ))}
      </Notice>
    </div>
  );
}
