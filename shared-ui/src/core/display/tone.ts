export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

export function toneColors(tone: Tone): { bg: string; color: string } {
  return tone === 'neutral'
    ? { bg: 'bg.muted', color: 'fg.muted' }
    : { bg: `${tone}.subtle`, color: `${tone}.fg` };
}
