redoubt_tests(levels-tests redoubt-levels)
add_dependencies(levels-tests redoubt-level)
target_compile_definitions(levels-tests PRIVATE REDOUBT_LEVEL_PROGRAM="$<TARGET_FILE:redoubt-level>")
