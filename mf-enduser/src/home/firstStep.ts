import { getCallPlan, type CallPlan } from '@patchbay/shared-api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { HomeLine } from './homeLines';

export type Step = CallPlan['steps'][number];

/** A number that is kept for fiction, so it stands for a caller who is neither hidden nor blocked. */
const anyCaller = '+12025550199';

/** What the switch would do first with a call to this line. It is asked again whenever the line changes. */
export function useFirstStep(line: HomeLine): Step | undefined {
  const plan = getCallPlan({ line_id: line.id, from: anyCaller });
  const { data } = useQuery({
    ...plan,
    queryKey: [...plan.queryKey, line],
    enabled: line.mode !== 'fax' && Boolean(line.number_display),
    placeholderData: keepPreviousData,
  });
  return data?.steps[0];
}
