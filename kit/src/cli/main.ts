// `patchbay` in a team's project. The operator's has these release commands too.
import { devCommand } from '../dev/devCommand';
import { updateCommand } from '../project/updateCommand';
import { releaseCommands } from '../release/releaseCommands';
import { CommandError } from './CommandError';
import { runCommandLine } from './dispatch';
import { overHttp, portalUrl, serverBehind, type WithServer } from './Server';

const withServer: WithServer = (work) => {
  const [url, token] = [portalUrl(), process.env.PATCHBAY_TOKEN];
  if (!token) throw new CommandError("Set PATCHBAY_TOKEN to the remote's token, which the operator makes.");
  return work(serverBehind(overHttp(url, token)));
};

const remote = {
  summary: 'Release and roll back',
  note: 'Commands go to the portal at PATCHBAY_URL, with PATCHBAY_TOKEN.',
  commands: releaseCommands(withServer),
};

await runCommandLine('patchbay', {
  summary: 'The kit',
  commands: { dev: devCommand, update: updateCommand, remote },
});
