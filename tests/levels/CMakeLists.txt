redoubt_tests(levels-tests redoubt-levels redoubt-test-process)
add_dependencies(levels-tests redoubt-level)
