import type { ConnectedCarrier } from '../Carrier';
import { objectionTo } from './addresses';
import { listCallerName } from './callerNames';
import { registerAddress, withdrawAddress } from './emergency';
import { asRefused } from './failures';
import { ownedPage, releaseNumber } from './numberRecords';
import { Offers } from './Offers';
import { orderNumber, type Ordering } from './orders';
import { confirmOwned, verifiedNumbers } from './ownership';
import { telnyxPorting } from './porting';

export function telnyxCarrier(ordering: Ordering): ConnectedCarrier {
  const { api, connectionId } = ordering;
  const offers = new Offers(api);
  return {
    simulated: false,
    unsupportedFilters: ['lata'],
    callerIds: verifiedNumbers(api),
    porting: telnyxPorting(api, connectionId),
    confirmOwned: (numbers) => confirmOwned(api, numbers),
    search: (criteria) => offers.search(criteria),
    rateCenters: (criteria) => offers.rateCenters(criteria),
    offerFor: (number) => offers.offerFor(number),
    async order(number, reference) {
      const outcome = await orderNumber(ordering, number, reference);
      if (outcome.status === 'refused') offers.forget();
      return outcome;
    },
    release: (number) => releaseNumber(api, number),
    setEmergencyAddress: (number, address, reference) =>
      (address ? registerAddress(api, number, address, reference) : withdrawAddress(api, number)).catch(
        asRefused,
      ),
    objectionTo: (address) => objectionTo(api, address),
    listCallerName: (number, name) => listCallerName(api, number, name).catch(asRefused),
    ownedNumbers: (page) => ownedPage(api, connectionId, page),
  };
}
