# The programs that tests/bench/run measures with. Each is one file.
function(redoubt_bench name source)
  redoubt_program(${name} ${source} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
endfunction()

redoubt_bench(bench-bare-enet bare_enet.cpp redoubt-protocol PkgConfig::enet)
redoubt_bench(bench-game game.cpp redoubt-levels redoubt-platform)
target_link_options(bench-game PRIVATE LINKER:--wrap=_Znwm)
if(REDOUBT_DESKTOP)
  redoubt_bench(bench-client-frame client_frame.cpp redoubt-test-virtual redoubt-draw)
endif()
