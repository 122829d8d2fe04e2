// Pinned to 1.5.0 in package.json: the binary of 1.6 crashes Node 20.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, held until it is closed. False if someone else has it. */
  export function tryLock(descriptor: number): boolean;
}
