import { apiOrigin } from '@patchbay/shared-api/transport';
import { useQuery } from '@tanstack/react-query';

/** The API serves the logo, and may be on another origin than the page. */
export function useLogoAddress(path: string | null | undefined): string | undefined {
  const { data: origin } = useQuery({
    queryKey: ['api origin'],
    queryFn: apiOrigin,
    enabled: Boolean(path),
    staleTime: Infinity,
  });
  return path && origin !== undefined ? origin + path : undefined;
}
