redoubt_library(redoubt-levels .)
target_link_libraries(redoubt-levels PUBLIC redoubt-shared redoubt-platform)

file(GLOB stages CONFIGURE_DEPENDS stages/*.txt)
redoubt_embed(redoubt-levels stageFiles ${stages})
redoubt_embed(redoubt-levels unifontFiles "${UNIFONT_HEX}")
