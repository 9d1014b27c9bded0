redoubt_library(redoubt-protocol . net wire)
target_link_libraries(redoubt-protocol
  PUBLIC redoubt-platform redoubt-shared
  PRIVATE cereal::cereal PkgConfig::enet PkgConfig::sodium PkgConfig::zstd)
add_subdirectory(replay)
