redoubt_library(redoubt-client-core .)
target_link_libraries(redoubt-client-core PUBLIC redoubt-protocol)
