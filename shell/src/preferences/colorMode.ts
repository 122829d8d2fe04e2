import { watch, type AppStore } from '../store/store';

/** Keeps the class that the theme goes by in step with the user's choice, or else with the system's. */
export function followColorMode(store: AppStore): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { colorMode } = store.getState().preferences;
    document.documentElement.classList.toggle(
      'dark',
      colorMode === 'system' ? system.matches : colorMode === 'dark',
    );
  };
  watch(store, ({ preferences }) => preferences.colorMode, apply);
  system.addEventListener('change', apply);
}
