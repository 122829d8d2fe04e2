import { isOpenTo, useCurrentCustomer, useSession, type Release } from '@patchbay/shared-platform';
import { Span, useLanguage } from '@patchbay/shared-ui/core';
import { useDeferredValue, type ReactElement } from 'react';
import { matchPath, useLocation } from 'react-router';
import { useRegistry } from '../console/registryContext';

type Declared = Release['navigation'][number];

export interface NavigationEntry extends Omit<Declared, 'label' | 'icon'> {
  label: string;
  icon: ReactElement;
  current: boolean;
}

/** The entries of every live remote that apply to this user and customer, in order. */
export function useNavigation(): NavigationEntry[] {
  const language = useLanguage();
  const { role, user } = useSession();
  const { currentCustomer } = useCurrentCustomer();
  const { pathname } = useLocation();

  const { remotes } = useRegistry();
  const closed = remotes
    .flatMap(({ routes }) => routes)
    .filter((route) => route.role === role && !isOpenTo(user, route));
  const declared = remotes
    .flatMap(({ navigation }) => navigation)
    .filter(({ to }) => !closed.some(({ path }) => matchPath(path, to)))
    .map((entry) => ({
      ...entry,
      label: entry.label[language] ?? entry.label.en ?? entry.to,
      icon: <RemoteIcon svg={entry.icon} />,
    }));

  const applies = ({ whileViewing }: Pick<Declared, 'whileViewing'>): boolean =>
    !whileViewing || (currentCustomer !== null && ['customer', currentCustomer.type].includes(whileViewing));
  const entries = declared.filter(
    (entry) => entry.role === role && applies(entry) && !(entry.holderOnly && user.business_user),
  );

  /** How much of the path an entry accounts for. The one that accounts for most is the current one. */
  const reach = ({ to, alsoAt = [] }: Pick<Declared, 'to' | 'alsoAt'>): number =>
    Math.max(
      ...[to, ...alsoAt].map((prefix) => (`${pathname}/`.startsWith(`${prefix}/`) ? prefix.length : 0)),
    );
  const longest = Math.max(1, ...entries.map(reach));
  return entries
    .sort((a, b) => a.order - b.order)
    .map((entry) => ({
      ...entry,
      to: (currentCustomer && entry.forCustomer) || entry.to,
      current: reach(entry) === longest,
    }));
}

/** Drawn as a mask: it takes the text's colour, and a release's markup never enters the page. */
function RemoteIcon({ svg }: { svg: string }): ReactElement {
  const mask = `url("data:image/svg+xml,${encodeURIComponent(svg)}") center / contain no-repeat`;
  // The browser builds a whole document for each mask, which the page's first frame need not wait for.
  const isDrawn = useDeferredValue(true, false);
  return (
    <Span
      aria-hidden
      flexShrink={0}
      boxSize="4"
      style={isDrawn ? { mask, background: 'currentColor' } : undefined}
    />
  );
}
