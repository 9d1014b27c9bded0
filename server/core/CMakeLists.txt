redoubt_library(redoubt-server-core .)
target_link_libraries(redoubt-server-core PUBLIC redoubt-protocol redoubt-levels)
