import type { LaunchRequest } from '../../device/launch.ts';

/** Equal for launches of one kernel with the same shape and arguments, wherever they were queued. */
export const keyOfRequest = (request: LaunchRequest, parameters = request.parameters): string =>
  JSON.stringify({ ...request, origin: undefined, stream: undefined, parameters: parameters?.join() });
