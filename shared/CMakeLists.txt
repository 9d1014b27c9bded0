redoubt_library(redoubt-shared . sim sim/modes level driver)
target_link_libraries(redoubt-shared PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc PkgConfig::xxhash)

# Every mode gives its hooks the same names.
redoubt_sources(modes sim/modes)
set_source_files_properties(${modes} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
