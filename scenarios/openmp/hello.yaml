about: Workers print through RPC from inside a parallel region.
program: hello.ts
launch: { kernel: hello, block: 128 }
expect:
  stdout: |
    main thread, level 0
    thread 0 of 64, level 1
    thread 21 of 64, level 1
    thread 42 of 64, level 1
    thread 63 of 64, level 1
