add_subdirectory(draw)
add_subdirectory(sound)
