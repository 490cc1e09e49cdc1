about: A host that passes a struct of pointers, and launches until a flag stays clear.
program: bfs.cu
argv: [200]
expect: { exit: 0 }
