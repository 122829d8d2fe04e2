import { Records } from './audit/Records';
import { Reverts } from './audit/revert/Reverts';
import type { RevertsOf } from './audit/revert/route';
import { auditedRecords } from './auditedRecords';
import { suspensionReverter } from './billing/overdue/reverters';
import { businessReverters } from './business/reverters';
import { catalogueReverters } from './catalogue/reverters';
import { contactReverter } from './contacts/reverters';
import { noteReverter } from './customers/reverters';
import { deviceReverters } from './devices/reverters';
import { extensionReverters } from './extensions/reverters';
import { lineSettingReverters } from './lines/reverters';
import { numberReverter } from './numbers/reverters';
import { officeReverters } from './office/reverters';
import type { Services } from './services';
import { workflowReverters } from './workflows/reverters';

/** Every domain's reverters. A table follows those that it refers to. */
export function revertsOf({ pins, providers }: Services): RevertsOf {
  return async (partnerId) =>
    new Reverts(new Records(auditedRecords), [
      ...workflowReverters,
      noteReverter,
      contactReverter,
      numberReverter,
      ...deviceReverters,
      ...extensionReverters(pins),
      ...lineSettingReverters({ pins, states: await providers.of(partnerId) }),
      ...businessReverters(pins),
      ...officeReverters,
      ...catalogueReverters,
      suspensionReverter,
    ]);
}
