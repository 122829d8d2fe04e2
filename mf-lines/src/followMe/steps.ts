import type { Destination } from './followMeChange';

/** What the user did to one destination, in a form that can be applied to a list which has changed since. */
export type Step = (list: Destination[]) => Destination[];

type Known = Pick<Destination, 'phone_number'>;

function renumbered(list: Destination[]): Destination[] {
  return list.map((entry, index) => ({ ...entry, order: index + 1 }));
}

export function removing({ phone_number }: Known): Step {
  return (list) => renumbered(list.filter((other) => other.phone_number !== phone_number));
}

export function changing({ phone_number }: Known, changes: Partial<Destination>): Step {
  return (list) =>
    list.map((other) => (other.phone_number === phone_number ? { ...other, ...changes } : other));
}

export function moving({ phone_number }: Known, places: number): Step {
  return (list) => {
    const index = list.findIndex((other) => other.phone_number === phone_number);
    const entry = list[index];
    return entry
      ? renumbered(list.toSpliced(index, 1).toSpliced(Math.max(0, index + places), 0, entry))
      : list;
  };
}
