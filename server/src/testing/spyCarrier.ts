import { beforeEach, jest } from '@jest/globals';
import { simulatedCarrier } from '../numbers/carrier/simulatedCarrier';

/** The simulated carrier, whose answers a test can replace. Each test starts with the usual ones. */
export function spyCarrier() {
  const order = jest.fn(simulatedCarrier.order);
  const release = jest.fn(simulatedCarrier.release);
  const setEmergencyAddress = jest.fn(simulatedCarrier.setEmergencyAddress);
  beforeEach(() => {
    order.mockReset().mockImplementation(simulatedCarrier.order);
    release.mockReset().mockImplementation(simulatedCarrier.release);
    setEmergencyAddress.mockReset().mockImplementation(simulatedCarrier.setEmergencyAddress);
  });
  return { ...simulatedCarrier, order, release, setEmergencyAddress };
}
