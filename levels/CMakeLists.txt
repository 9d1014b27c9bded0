redoubt_library(redoubt-levels .)
target_link_libraries(redoubt-levels PUBLIC redoubt-shared redoubt-platform PRIVATE PkgConfig::utf8proc)

file(GLOB levels CONFIGURE_DEPENDS stages/*.txt arenas/*.txt)
redoubt_embed(redoubt-levels builtInLevelFiles ${levels})
redoubt_embed(redoubt-levels unifontFiles "${UNIFONT_HEX}")

redoubt_program(redoubt-level tool/main.cpp redoubt-levels CLI11::CLI11)
target_sources(redoubt-level PRIVATE tool/commands.cpp)
