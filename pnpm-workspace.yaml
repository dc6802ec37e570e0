packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - esbuild
# .npmrc silences npm, which pnpm would otherwise follow.
loglevel: info
