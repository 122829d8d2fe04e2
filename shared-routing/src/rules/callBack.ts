import type { HeldNumber } from '../directory';
import { whateverHappens, type Flow } from './flow';
import type { IncomingCall } from './Visit';

export const callBackMs = 3_600_000;
const ringSeconds = 45;

/**
 * Responders call back the number that they were shown, which many seats may share. So for an hour it first rings the
 * one that called them, whatever its own settings, and only then goes where it `usually` does.
 */
export function callBack(
  { live, directory, caller, at }: IncomingCall,
  held: HeldNumber,
  usually: Flow,
): Flow {
  const last = live.emergencyCall(held.number);
  const line = last && last.at <= at && at < last.at + callBackMs && directory.line(last.line_id);
  if (!line || line.emergency_number !== held.number || line.accounts.length === 0) return usually;
  const { step } = usually;
  const ringsIt = step.type === 'dial' && step.reason === 'ring' && step.line_id === line.id;
  if (ringsIt && !step.targets.some(({ confirm }) => confirm)) return usually;
  return {
    step: {
      type: 'dial',
      reason: 'ring',
      line_id: line.id,
      timeout_s: ringSeconds,
      caller_id: caller,
      targets: line.accounts.map((username) => ({ line: username })),
      on: {},
    },
    then: whateverHappens(usually),
  };
}
