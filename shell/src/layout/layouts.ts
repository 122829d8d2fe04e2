import type { Role } from '@patchbay/shared-platform';
import type { Preferences } from '../preferences/preferencesSlice';

export interface Layout {
  navigation: 'vertical' | 'horizontal' | 'none';
  /** The toolbar runs the whole width, above the sidebar. */
  fullToolbar: boolean;
  branded: boolean;
}

/** Five of the six layouts. The sixth, content only, is the `AuthFrame`. */
const layouts = {
  vertical: { navigation: 'vertical', fullToolbar: false, branded: false },
  fullToolbar: { navigation: 'vertical', fullToolbar: true, branded: false },
  brandToolbar: { navigation: 'vertical', fullToolbar: true, branded: true },
  horizontal: { navigation: 'horizontal', fullToolbar: true, branded: false },
  contentWithToolbar: { navigation: 'none', fullToolbar: true, branded: false },
} satisfies Record<string, Layout>;

export function layoutFor(role: Role, preferred: Preferences['layout'], isFocused: boolean): Layout {
  const usual = role === 'staff' ? layouts[preferred] : layouts.horizontal;
  return isFocused ? { ...layouts.contentWithToolbar, branded: usual.branded } : usual;
}
