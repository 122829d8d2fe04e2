import type { PinSealer } from '../core/Pins';

/** The demo's PINs are made up, and are written before the secret is checked. The server's start then seals them. */
export const barePins: PinSealer = { seal: (pin) => pin };
