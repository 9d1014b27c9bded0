add_library(redoubt-test-virtual STATIC memory_network.cpp virtual_game.cpp world_audit.cpp)
redoubt_configure(redoubt-test-virtual)
target_link_libraries(redoubt-test-virtual PUBLIC redoubt-server-core redoubt-client-core)
