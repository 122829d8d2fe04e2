import { paths, useCurrentCustomer, useSession, type Release } from '@patchbay/shared-platform';
import { Span, useLanguage } from '@patchbay/shared-ui/core';
import { Activity, ChartLine, LayoutDashboard, LifeBuoy, ScrollText, Settings } from 'lucide-react';
import { useDeferredValue, type ReactElement } from 'react';
import { useLocation } from 'react-router';
import { useRegistry } from '../console/registryContext';
import { useTexts } from '../texts';

type Declared = Release['navigation'][number];

export interface NavigationEntry extends Omit<Declared, 'label' | 'icon'> {
  label: string;
  icon: ReactElement;
  current: boolean;
}

/** The entries of the shell and of every live remote that apply to this user and customer, in order. */
export function useNavigation(): NavigationEntry[] {
  const t = useTexts();
  const language = useLanguage();
  const { role } = useSession();
  const { currentCustomer } = useCurrentCustomer();
  const { pathname } = useLocation();

  const own: Omit<NavigationEntry, 'current'>[] = [
    {
      label: t('navigation.overview'),
      icon: <LayoutDashboard aria-hidden />,
      to: paths.home('staff'),
      role: 'staff',
      group: 'control',
      order: 0,
    },
    {
      label: t('navigation.activity'),
      icon: <Activity aria-hidden />,
      to: paths.activity(),
      role: 'staff',
      group: 'control',
      order: 1,
    },
    {
      label: t('navigation.analytics'),
      icon: <ChartLine aria-hidden />,
      to: paths.analytics(),
      role: 'staff',
      group: 'control',
      order: 2,
    },
    {
      label: t('audit.title'),
      icon: <ScrollText aria-hidden />,
      to: paths.audit(),
      forCustomer: paths.audit('customer'),
      role: 'staff',
      group: 'control',
      order: 3,
    },
    {
      label: t('settings.title'),
      icon: <Settings aria-hidden />,
      to: paths.settings('enduser'),
      role: 'enduser',
      order: 90,
    },
    {
      label: t('support.title'),
      icon: <LifeBuoy aria-hidden />,
      to: paths.support(),
      role: 'staff',
      group: 'control',
      order: 90,
    },
    {
      label: t('support.help'),
      icon: <LifeBuoy aria-hidden />,
      to: paths.support(),
      role: 'enduser',
      order: 95,
    },
  ];
  const ofRemotes = useRegistry()
    .remotes.flatMap(({ navigation }) => navigation)
    .map((entry) => ({
      ...entry,
      label: entry.label[language] ?? entry.label.en ?? entry.to,
      icon: <RemoteIcon svg={entry.icon} />,
    }));

  const applies = ({ whileViewing }: Pick<Declared, 'whileViewing'>): boolean =>
    !whileViewing || (currentCustomer !== null && ['customer', currentCustomer.type].includes(whileViewing));
  const entries = [...own, ...ofRemotes].filter((entry) => entry.role === role && applies(entry));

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
