import type { Registry } from '@patchbay/shared-platform';

/** Patchbay's server inlines the registry in the page. Any other host serves it as a file. */
export async function loadRegistry(): Promise<Registry> {
  const inlined = document.getElementById('registry')?.textContent;
  if (inlined) return JSON.parse(inlined);

  const response = await fetch('/registry.json');
  if (!response.ok) throw new Error(`/registry.json answered ${response.status}.`);
  return response.json();
}
