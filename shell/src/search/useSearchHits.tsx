import { search } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { paths, useSession } from '@patchbay/shared-platform';
import {
  useDebounced,
  type ComboboxProps,
  type Suggestion,
  type SuggestionGroup,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Building2, Hash, Phone, Router, UserRound } from 'lucide-react';
import { useNavigation } from '../navigation/useNavigation';
import { useTexts } from '../texts';

const debounceMs = 300;
const shortestQuery = 2;

/** What the text finds: screens at once, and the server's hits when typing has paused. */
export function useSearchHits(
  text: string,
  goTo: (path: string, customerId?: string | null) => void,
): Pick<ComboboxProps, 'groups' | 'likeliest' | 'status'> {
  const t = useTexts();
  const { role } = useSession();
  const typed = text.trim();
  const q = useDebounced(typed, debounceMs);
  const found = useQuery({ ...search({ q }), enabled: q.length >= shortestQuery });
  // Hits for earlier text are not shown, or Enter could open the wrong thing.
  const hits = q === typed ? found.data : undefined;

  const suggestion = (
    path: string,
    rest: Omit<Suggestion, 'onSelect'>,
    customerId?: string | null,
  ): Suggestion => ({
    ...rest,
    onSelect: () => goTo(path, customerId),
  });
  const details = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
  const groups: SuggestionGroup[] = [
    {
      label: t('search.screens'),
      suggestions: useNavigation()
        .filter(({ label }) => ` ${label}`.toLowerCase().includes(` ${typed.toLowerCase()}`))
        .map(({ to, label, icon }) => suggestion(to, { key: to, label, icon })),
    },
    {
      label: t('search.lines'),
      suggestions: (hits?.phone_lines ?? []).map(({ id, label, customer_id, customer_name }) =>
        suggestion(
          role === 'staff' ? paths.line(id) : paths.ownLine(id),
          {
            key: id,
            label: label ?? '',
            detail: details(customer_name),
            icon: <Phone aria-hidden />,
          },
          customer_id,
        ),
      ),
    },
    {
      label: t('search.numbers'),
      suggestions: (hits?.phone_numbers ?? []).map(
        ({ id, number_display, customer_id, customer_name, city }) =>
          suggestion(
            role === 'staff' ? paths.number(id) : paths.ownNumbers(),
            {
              key: id,
              label: number_display,
              detail: details(customer_name, city),
              icon: <Hash aria-hidden />,
            },
            customer_id,
          ),
      ),
    },
    {
      label: t('search.devices'),
      suggestions: (hits?.devices ?? []).map(({ id, mac, model_name, customer_id, customer_name }) =>
        suggestion(
          role === 'staff' ? paths.device(id) : paths.devices(),
          {
            key: id,
            label: formatMac(mac),
            detail: details(customer_name, model_name),
            icon: <Router aria-hidden />,
          },
          customer_id,
        ),
      ),
    },
    {
      label: t('search.customers'),
      suggestions: (hits?.customers ?? []).map(({ id, display_name, email, type }) =>
        suggestion(paths.customer(id), {
          key: id,
          label: display_name,
          detail: email,
          icon: type === 'business' ? <Building2 aria-hidden /> : <UserRound aria-hidden />,
        }),
      ),
    },
  ];

  const status = (): string | undefined => {
    if (typed.length < shortestQuery)
      return typed ? t('search.tooShort', { count: shortestQuery }) : undefined;
    if (!hits) return q === typed && found.isError ? found.error.message : t('search.searching');
    return groups.every(({ suggestions }) => suggestions.length === 0)
      ? t('search.nothing', { q })
      : undefined;
  };
  // A name also finds that customer's numbers and devices, which are listed first, but it is the customer who is meant.
  const isName = /\p{L}/u.test(q) && !/\d/.test(q) && groups[0]?.suggestions.length === 0;
  return { groups, likeliest: isName ? hits?.customers[0]?.id : undefined, status: status() };
}
