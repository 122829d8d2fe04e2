import { backupCommand, restoreCommand } from './backupCommands';
import { hostCommands } from './hostCommands';
import { numberCommands } from './numberCommands';
import { partnerCommands } from './partnerCommands';
import { remoteCommands } from './remoteCommands';
import { seedCommand } from './seedCommand';
import { serveCommand } from './serveCommand';
import { staticCommand } from './staticCommand';
import { switchCommand } from './switchCommand';
import { switchesCommands } from './switchesCommands';

export const commands = {
  serve: serveCommand,
  partner: partnerCommands,
  number: numberCommands,
  host: hostCommands,
  backup: backupCommand,
  restore: restoreCommand,
  seed: seedCommand,
  remote: remoteCommands,
  static: staticCommand,
  switch: switchCommand,
  switches: switchesCommands,
};
