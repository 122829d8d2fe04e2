import { handlingOf, type Step, type Target } from '@patchbay/shared-routing';
import { features } from '../asterisk/features';
import type { Call } from './Call';

/** Only a bypass is handed down to the channels that the step rings. */
export function featuresAt(call: Call, step: Step): Record<string, string> {
  const { snapshot } = call.agent.routing;
  const own = call.line && handlingOf(call.line);
  const bypasses = (target: Target): boolean => {
    const line = 'line' in target && snapshot.line(snapshot.account(target.line)?.line_id ?? '');
    return line ? handlingOf(line).bypassesSwitch : false;
  };
  if (step.type === 'dial' && (own ? own.bypassesSwitch : step.targets.every(bypasses)))
    return { _DYNAMIC_FEATURES: features.bypassing };
  return { DYNAMIC_FEATURES: own?.recordsOnDemand ? features.recordsOnDemand : features.anchored };
}
