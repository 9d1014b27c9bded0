add_subdirectory(core)
add_subdirectory(ops)
redoubt_program(redoubt-server main.cpp redoubt-server-ops)
