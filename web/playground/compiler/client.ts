import type { ClangManifest } from '../../../src/cli/playground/protocol.ts';
import type { CompileAnswer, CompileOrder, FromCompiler, ToCompiler } from './messages.ts';

const MOST_REMEMBERED = 40;

const NO_CLANG = {
  message: 'this playground was published without clang',
  hint: 'It runs device TypeScript, PTX and LLVM assembly.',
};

/** Clang in a worker of its own, which outlives the simulator's. It takes orders in turn, and remembers their results. */
export class Compiler {
  /** From 0 to 1, while clang is being fetched. */
  onLoading?: (share: number | undefined) => void;
  private worker?: Worker;
  private isLoaded = false;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly remembered = new Map<string, CompileAnswer>();
  private abandon?: () => void;

  constructor(private readonly manifest: ClangManifest | undefined) {}

  get isStarted(): boolean {
    return this.worker !== undefined;
  }

  /** Gives nothing if the order is no longer `wanted` when its turn comes, or if it is interrupted. */
  compile(order: CompileOrder, wanted: AbortSignal): Promise<CompileAnswer | undefined> {
    const key = JSON.stringify(order);
    const answer = this.queue.then(async () => {
      if (wanted.aborted) return undefined;
      const result = this.remembered.get(key) ?? (await this.send(order));
      this.remembered.delete(key);
      // A failure without a place, such as a lost connection, may not happen again.
      if (result && ('assembly' in result || result.problem.location)) this.remembered.set(key, result);
      if (this.remembered.size > MOST_REMEMBERED) this.remembered.delete(this.remembered.keys().next().value as string);
      return result;
    });
    this.queue = answer;
    return answer;
  }

  /** Ends a compilation, which may be endless. A download goes on, since it will be wanted again. */
  interrupt(): void {
    if (this.isLoaded) this.abandon?.();
  }

  private async send(order: CompileOrder): Promise<CompileAnswer | undefined> {
    const { manifest } = this;
    if (!manifest) return { problem: NO_CLANG };
    this.worker ??= new Worker('compiler.js', { type: 'module' });
    const { worker } = this;
    return new Promise((resolve) => {
      const settle = (answer?: CompileAnswer): void => {
        // A failed import is never tried again, so only a worker that has clang is kept.
        if (!answer || !this.isLoaded) {
          worker.terminate();
          [this.worker, this.isLoaded] = [undefined, false];
        }
        this.abandon = undefined;
        this.onLoading?.(undefined);
        resolve(answer);
      };
      this.abandon = settle;
      worker.onmessage = ({ data }: MessageEvent<FromCompiler>) => {
        if (!('loaded' in data)) return settle(data);
        this.isLoaded = data.loaded === 1;
        this.onLoading?.(this.isLoaded ? undefined : Math.floor(100 * data.loaded) / 100);
      };
      worker.onerror = ({ message = 'it did not load' }) => {
        this.isLoaded = false;
        settle({ problem: { message: `the compiler failed: ${message}` } });
      };
      worker.postMessage({ ...order, manifest } satisfies ToCompiler);
    });
  }
}
