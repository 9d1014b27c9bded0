redoubt_library(redoubt-load-test . report)
target_link_libraries(redoubt-load-test PUBLIC redoubt-client-core PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
redoubt_embed(redoubt-load-test reportFiles report/page.html)

redoubt_program(redoubt-bots main.cpp redoubt-load-test)
