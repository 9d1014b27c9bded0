redoubt_library(redoubt-editor-model .)
target_link_libraries(redoubt-editor-model PUBLIC redoubt-levels)
