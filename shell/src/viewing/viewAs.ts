// Staff view a customer's area with a token of its own, in one tab. Each way is a fresh load, so nothing of the other side stays.
import { paths } from '@patchbay/shared-platform';

const key = 'patchbay.viewAs';

export function viewingToken(): string | null {
  return sessionStorage.getItem(key);
}

export function startViewing(token: string): void {
  sessionStorage.setItem(key, token);
  location.assign(paths.home('enduser'));
}

export function stopViewing(customerId: string): void {
  sessionStorage.removeItem(key);
  location.assign(paths.customer(customerId));
}
