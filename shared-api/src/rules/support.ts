export const supportResourceKinds = ['video', 'webinar'] as const;

export const supportLimits = { title: 120, url: 2000 };

/** Other schemes, such as `javascript:`, must never become a link. */
export function isWebLink(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
}
