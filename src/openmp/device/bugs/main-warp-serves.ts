/** The main thread's neighbours join the worker loop. In lockstep, their arrival at its barrier counts for the main thread. */
export const isWorker = (): boolean => true;
