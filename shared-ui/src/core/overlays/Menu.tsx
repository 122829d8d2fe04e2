import type { LucideIcon } from 'lucide-react';
import {
  cloneElement,
  useEffect,
  useState,
  type ButtonHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { To } from 'react-router';
import { useTexts } from '../../texts';
import type { Option } from '../controls/inputs';
import { messageOf } from '../states/EmptyState';
import { loadable } from '../states/loadable';
import { toast } from './toast';

const live = loadable(() => import(/* webpackChunkName: "menu" */ './liveMenu'));
const openingKeys = ['Enter', ' ', 'ArrowDown', 'ArrowUp'];
const presses = ['pointerdown', 'keydown'];
const signsOfUse = ['pointermove', ...presses];
/** A tab that nobody has touched yet still gets the code, which an upgrade may take off the server. */
const preloadAfterMs = 5000;

// If this fails, a press tries again and reports it.
const preload = (): void => void live.load().catch(() => undefined);

export interface MenuProps {
  /** The button that opens it. */
  trigger: ReactElement<ButtonHTMLAttributes<HTMLButtonElement>>;
  children: ReactNode;
}

/**
 * Until it is first pressed, a menu is only its button. So no page waits for the code of menus, which is fetched at
 * the user's first move, and a table does not run a state machine for each row.
 */
export function Menu({ trigger, children }: MenuProps): ReactElement {
  const t = useTexts();
  const [press, setPress] = useState<Event>();
  useEffect(() => {
    if (live.value) return;
    for (const type of signsOfUse) addEventListener(type, preload, { once: true });
    const timer = setTimeout(preload, preloadAfterMs);
    return () => clearTimeout(timer);
  }, []);

  if (press && live.value) {
    return (
      <live.value.Menu trigger={trigger} press={press}>
        {children}
      </live.value.Menu>
    );
  }

  const open = (event: Event): void => {
    // A user who has gone on to something else must not lose the focus to a late menu.
    let hasMovedOn = false;
    const moveOn = (): void => void (hasMovedOn = true);
    for (const type of presses) addEventListener(type, moveOn, { capture: true, once: true });
    live.load().then(
      () => !hasMovedOn && setPress(event),
      (error: unknown) => toast.error(t('loadFailed'), { description: messageOf(error) }),
    );
  };
  return cloneElement(trigger, {
    'aria-haspopup': 'menu',
    'aria-expanded': false,
    onClick: () => open(new MouseEvent('click', { bubbles: true })),
    onKeyDown: (event) => {
      if (!openingKeys.includes(event.key)) return;
      event.preventDefault();
      open(new KeyboardEvent('keydown', { key: event.key, bubbles: true }));
    },
  });
}

// These render only inside an open menu, whose code has loaded.

export interface MenuItemProps {
  icon?: LucideIcon;
  /** The screen that it opens. */
  to?: To;
  onSelect?: () => void;
  disabled?: boolean;
  /** Marks it as leading to a change, which disables it for read-only users. */
  writes?: boolean;
  danger?: boolean;
  children: ReactNode;
}

export function MenuItem(props: MenuItemProps): ReactNode {
  return live.value && <live.value.MenuItem {...props} />;
}

export interface MenuChoicesProps<Value extends string> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A group of items of which one is ticked. */
export function MenuChoices<Value extends string>(props: MenuChoicesProps<Value>): ReactNode {
  return live.value && <live.value.MenuChoices {...props} />;
}

export function MenuSeparator(): ReactNode {
  return live.value && <live.value.MenuSeparator />;
}
