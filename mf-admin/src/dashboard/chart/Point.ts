export interface Point {
  /** Under the axis, such as "Dec 25". */
  tick: string;
  /** In full, and different for each point. */
  label: string;
  /** Null where nothing was measured. */
  value: number | null;
  /** The list that the value equals. */
  to?: string;
}

export interface Series {
  shape: 'bars' | 'line';
  points: Point[];
  format: (value: number) => string;
  /** The axis is marked at multiples of this, such as 60 for seconds. 1 unless given. */
  step?: number;
}
