/** Resolves when the process is asked to stop. Ctrl-C under npm delivers the signal twice, so repeats are ignored. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}
