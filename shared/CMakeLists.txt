redoubt_library(redoubt-shared . sim sim/modes level driver)
target_link_libraries(redoubt-shared PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc PkgConfig::xxhash)
