redoubt_library(redoubt-platform .)
target_link_libraries(redoubt-platform PUBLIC fmt::fmt Threads::Threads)
set_source_files_properties(release.cpp PROPERTIES COMPILE_DEFINITIONS REDOUBT_RELEASE="${PROJECT_VERSION}")
