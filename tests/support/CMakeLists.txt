add_library(redoubt-test-virtual STATIC manual_peer.cpp memory_network.cpp virtual_game.cpp world_audit.cpp)
redoubt_configure(redoubt-test-virtual)
target_link_libraries(redoubt-test-virtual PUBLIC redoubt-server-core redoubt-client-core)

add_library(redoubt-test-process STATIC process.cpp server_process.cpp)
redoubt_configure(redoubt-test-process)
target_link_libraries(redoubt-test-process PUBLIC redoubt-protocol)
add_dependencies(redoubt-test-process redoubt-server)
