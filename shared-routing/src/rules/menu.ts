import { menuKeys } from '@patchbay/shared-api/rules';
import type { Destination } from '../Destination';
import type { Directory, RoutingMenu } from '../directory';
import type { Exit } from '../plan';
import { isReachable, reject, sip, type Flow } from './flow';

export function offerMenu(menu: RoutingMenu): Flow {
  if (!isReachable(menu.customer)) return reject(null, 'not_in_service', sip.unavailable);
  const { id, prompt, keys, dial_extensions, timeout, repeats } = menu;
  return {
    step: {
      type: 'menu',
      reason: 'menu',
      line_id: null,
      menu_id: id,
      ...(prompt && { prompt }),
      keys: menuKeys.filter((key) => keys[key]),
      dial_extensions,
      timeout_s: timeout,
      repeats,
    },
  };
}

/**
 * Where a caller goes who has pressed these keys, or none, on hearing the menu for the nth time. Undefined if they hear
 * it again.
 */
export function menuExit(
  directory: Directory,
  menu: RoutingMenu,
  pressed: string,
  hearing: number,
): Exit | undefined {
  const exit = (way: string, destination: Destination): Exit => ({
    type: 'menu',
    id: menu.id,
    customer_id: menu.customer.id,
    way,
    destination,
  });
  const key = menuKeys.find((known) => known === pressed);
  const chosen = key ? menu.keys[key] : extensionDialed(directory, menu, pressed);
  if (chosen) return exit(pressed, chosen);
  if (hearing <= menu.repeats) return undefined;
  return pressed
    ? exit('wrong_choice', menu.wrong_choice ?? menu.no_choice)
    : exit('no_choice', menu.no_choice);
}

/** Never a bridge: one that has no number and no PIN is meant for colleagues alone. */
function extensionDialed(directory: Directory, menu: RoutingMenu, keys: string): Destination | undefined {
  const found = menu.dial_extensions && /^\d+$/.test(keys) && directory.extension(menu.customer.id, keys);
  return found && 'id' in found && found.id && found.type !== 'bridge' ? found : undefined;
}
