add_subdirectory(editor/model)
add_subdirectory(draw)
add_subdirectory(sound)
