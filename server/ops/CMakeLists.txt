redoubt_library(redoubt-server-ops .)
target_link_libraries(redoubt-server-ops
  PUBLIC redoubt-server-core redoubt-levels
  PRIVATE redoubt-replay CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::prometheus PkgConfig::toml)
