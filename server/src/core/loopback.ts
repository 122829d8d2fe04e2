/** Whether what is sent to this address stays on this machine. */
export function isLoopback({ hostname }: Pick<URL, 'hostname'>): boolean {
  return ['127.0.0.1', '[::1]', 'localhost'].includes(hostname);
}
