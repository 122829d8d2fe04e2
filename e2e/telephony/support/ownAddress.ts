import { execFileSync } from 'node:child_process';

export const ownAddress = '192.0.2.1';

const ip = (command: string) => execFileSync('ip', command.split(' '));

/** Neither Asterisk nor a browser offers loopback for audio. This link leads only to itself. Returns how to remove it. */
export function addOwnAddress(): () => void {
  ip('link add own0 type veth peer name own1');
  for (const end of ['own0', 'own1']) ip(`link set ${end} addrgenmode none`);
  ip(`address add ${ownAddress}/32 dev own0`);
  for (const end of ['own0', 'own1']) ip(`link set ${end} up`);
  return () => void ip('link delete own0');
}
