// The one part of this package that is shared at run time: the shell configures it, and every remote uses it.
export { ApiError } from './ApiError';
export { createQueryClient } from './queryClient';
export { configureTransport, download, send, type ApiRequest } from './send';
