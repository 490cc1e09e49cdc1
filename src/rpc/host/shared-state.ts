/** How the server last gave a port's packets back. Only a `reply` has anything in it. */
const RELEASES = ['acknowledgement', 'reply', 'close'] as const;
export type Release = (typeof RELEASES)[number];

const TOTALS = { closing: 0, packets: 1, lastPort: 2, needsInterrupt: 3, awake: 4, words: 5 };
const PORT = { lock: 0, requested: 1, served: 2, release: 3, words: 4 };

/** What the server threads and the protocol checker share, out of the device's sight. */
export class SharedServerState {
  constructor(readonly words: Int32Array) {}

  static create(ports: number, shared: boolean): SharedServerState {
    const bytes = 4 * (TOTALS.words + PORT.words * ports);
    return new SharedServerState(new Int32Array(shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes)));
  }

  /** The last kernel has ended. */
  get closing(): boolean {
    return Atomics.load(this.words, TOTALS.closing) !== 0;
  }

  beginClosing(): void {
    Atomics.store(this.words, TOTALS.closing, 1);
  }

  /** From now on a server that finds the doorbell's counter at 0 sleeps until an interrupt, as on AMD. */
  demandInterrupts(): void {
    Atomics.store(this.words, TOTALS.needsInterrupt, 1);
  }

  get awaitsInterrupt(): boolean {
    return Atomics.load(this.words, TOTALS.needsInterrupt) > Atomics.load(this.words, TOTALS.awake);
  }

  setAwake(isAwake: boolean): void {
    Atomics.store(this.words, TOTALS.awake, Number(isAwake));
  }

  /** Sent in either direction, once for each warp. */
  get packets(): number {
    return Atomics.load(this.words, TOTALS.packets);
  }

  countPacket(): void {
    Atomics.add(this.words, TOTALS.packets, 1);
  }

  isLocked(port: number): boolean {
    return Atomics.load(this.words, at(port, PORT.lock)) !== 0;
  }

  tryLock(port: number): boolean {
    return Atomics.exchange(this.words, at(port, PORT.lock), 1) === 0;
  }

  unlock(port: number): void {
    Atomics.store(this.words, at(port, PORT.lock), 0);
  }

  /** The client is about to hand over the first packet of a request. */
  request(port: number): void {
    Atomics.add(this.words, at(port, PORT.requested), 1);
  }

  /** Whether the client has begun a request since a server last accepted one. */
  hasNewRequest(port: number): boolean {
    return Atomics.load(this.words, at(port, PORT.requested)) !== Atomics.load(this.words, at(port, PORT.served));
  }

  accept(port: number): void {
    Atomics.add(this.words, at(port, PORT.served), 1);
  }

  /** Without the running totals, which only grow. */
  stateKey(): string {
    const ports = (this.words.length - TOTALS.words) / PORT.words;
    let key = `${Number(this.closing)}${Number(this.awaitsInterrupt)}`;
    for (let port = 0; port < ports; port++)
      key += `${Number(this.isLocked(port))}${Number(this.hasNewRequest(port))}${RELEASES.indexOf(this.lastRelease(port))}`;
    return key;
  }

  lastRelease(port: number): Release {
    return RELEASES[Atomics.load(this.words, at(port, PORT.release))];
  }

  recordRelease(port: number, release: Release): void {
    Atomics.store(this.words, at(port, PORT.release), RELEASES.indexOf(release));
    Atomics.store(this.words, TOTALS.lastPort, port);
  }

  /** The port that was given back last. */
  get lastPort(): number {
    return Atomics.load(this.words, TOTALS.lastPort);
  }
}

const at = (port: number, field: number): number => TOTALS.words + PORT.words * port + field;
