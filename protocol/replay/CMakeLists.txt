redoubt_library(redoubt-replay .)
target_link_libraries(redoubt-replay
  PUBLIC redoubt-shared redoubt-platform
  PRIVATE PkgConfig::xxhash PkgConfig::zstd Threads::Threads)
