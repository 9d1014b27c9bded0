# Measures; it is not a test. docs/bots.md has the command and the figures.
add_executable(redoubt-balance main.cpp)
redoubt_configure(redoubt-balance)
target_link_libraries(redoubt-balance PRIVATE redoubt-levels)
set_target_properties(redoubt-balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
