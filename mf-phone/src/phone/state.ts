/** What becomes of a call to 911. */
export interface Emergency {
  /** Null where 911 would get none. */
  emergency_address: string | null;
  can_call_out: boolean;
}

export interface Party {
  number: string;
  name?: string;
}

export interface Call extends Party {
  stage: 'ringing' | 'calling' | 'answering' | 'talking' | 'ending';
  answeredAt?: number;
  isMuted?: boolean;
  isHeld?: boolean;
}

export type Trouble =
  | 'insecure'
  | 'microphone'
  | 'unreachable'
  | 'busy'
  | 'not_allowed'
  | 'unknown_number'
  | 'failed'
  | 'emergency'
  | 'transfer';

export interface PhoneState {
  isOpen: boolean;
  status: 'off' | 'connecting' | 'ready';
  /** That is enough to call out, while being rung must wait until it is `ready`. */
  isConnected?: boolean;
  lineId?: string;
  emergency?: Emergency;
  microphoneId?: string;
  /** What is in the field. */
  draft: string;
  call?: Call;
  /** An error is the API's, and has its own words. */
  trouble?: Trouble | Error;
}
