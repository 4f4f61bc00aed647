packages:
  - apps/*
  - packages/*
  - bench
  - tests

allowBuilds:
  # It ships built. Its script compiles it only on a system for which it has no binary.
  '@photostructure/sqlite': true
