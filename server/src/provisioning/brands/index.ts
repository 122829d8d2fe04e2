import type { Brand } from '../Setup';
import { cisco } from './cisco';
import { grandstream } from './grandstream';
import { polycom } from './polycom';
import { snom } from './snom';
import { yealink } from './yealink';

/** By the catalogue's name. A device of any other brand is set up by hand. */
export const brands: Partial<Record<string, Brand>> = {
  Cisco: cisco,
  Grandstream: grandstream,
  Polycom: polycom,
  Snom: snom,
  Yealink: yealink,
};
