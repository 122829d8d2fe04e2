import { useEffect, useState } from 'react';

/**
 * Gives the focus back to what opened an overlay. Where that is gone, as the button of a row that was just deleted is,
 * the focus goes to the overlay below or to the page, rather than back to the top of the document.
 */
export function useFocusReturn(): void {
  const [opener] = useState(focusedControl);
  useEffect(() => () => void setTimeout(() => keepFocusNear(opener)), [opener]);
}

/** An item of a menu goes with the menu, so its button stands for it. */
function focusedControl(): Element | null {
  const button = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return button ? document.getElementById(button) : document.activeElement;
}

function keepFocusNear(opener: Element | null): void {
  const rescue = (): void => {
    const below = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1);
    for (const candidate of [opener, below, document.querySelector('main')]) {
      if (document.activeElement === document.body && candidate instanceof HTMLElement)
        candidate.focus({ preventScroll: true });
    }
  };
  rescue();

  // The list that held the opener is refreshed a moment later. From the user's next move on, the focus is theirs.
  const changes = new MutationObserver(rescue);
  changes.observe(document.body, { childList: true, subtree: true });
  for (const move of ['pointerdown', 'keydown'])
    document.addEventListener(move, () => changes.disconnect(), { once: true, capture: true });
}
