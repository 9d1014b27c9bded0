redoubt_library(redoubt-draw .)
target_link_libraries(redoubt-draw
  PUBLIC redoubt-shared redoubt-sfml
  PRIVATE redoubt-levels PkgConfig::utf8proc)
file(GLOB assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/client/assets/*")
redoubt_embed(redoubt-draw assetFiles ${assets})
