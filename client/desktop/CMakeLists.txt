add_subdirectory(editor/model)
add_subdirectory(draw)
add_subdirectory(sound)

redoubt_library(redoubt-desktop . app editor forms input menus play replay store ui window)
target_link_libraries(redoubt-desktop
  PUBLIC redoubt-draw redoubt-sound redoubt-client-core redoubt-server-core redoubt-levels redoubt-platform
    redoubt-editor-model redoubt-replay
  PRIVATE CLI11::CLI11 PkgConfig::toml PkgConfig::xxhash ${CMAKE_DL_LIBS})

redoubt_program(redoubt main.cpp redoubt-desktop)
