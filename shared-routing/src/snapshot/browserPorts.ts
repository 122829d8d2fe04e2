/** Where a switch takes browsers, by the port that its phones register at. The plain one is on loopback alone. */
export function browserPorts(sipPort: number): { plain: number; tls: number } {
  return { plain: sipPort + 2, tls: sipPort + 3 };
}
