# `check` builds this with other compilers. This build prints new hashes to pin.
add_executable(redoubt-determinism main.cpp)
redoubt_configure(redoubt-determinism)
target_link_libraries(redoubt-determinism PRIVATE redoubt-shared)
set_target_properties(redoubt-determinism PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
