redoubt_library(redoubt-sound .)
target_link_libraries(redoubt-sound PUBLIC redoubt-shared PRIVATE redoubt-sfml Threads::Threads)
