// Asterisk listens for a channel's DYNAMIC_FEATURES, and so keeps the audio of a channel that has any to itself.
import { section } from './ini';

export const features = {
  /** Every channel's, unless it is given others. It has no key, and is there to keep audio on the switch. */
  anchored: 'anchor',
  recordsOnDemand: 'record',
  /** Audio leaves the switch if the endpoints at both ends allow that. */
  bypassing: '',
};

/** For features.conf. */
export const featureMap = section('applicationmap', {
  [features.anchored]: 'none,self,NoOp',
  [features.recordsOnDemand]: '*3,self,Gosub(on-demand,s,1)',
});
