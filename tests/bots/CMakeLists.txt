redoubt_tests(bots-tests redoubt-load-test redoubt-levels redoubt-test-process nlohmann_json::nlohmann_json)
add_dependencies(bots-tests redoubt-bots)
