import { getExtensionCallPlan } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import type { ReactElement } from 'react';
import { PlanButton } from './CallPlanButton';

export function ExtensionPlanButton({ extensionId, name }: SlotProps['extension.callPlan/v1']): ReactElement {
  return (
    <PlanButton
      name={name}
      planFor={(caller) => getExtensionCallPlan({ extension_id: extensionId, ...caller })}
    />
  );
}
