cmake_minimum_required(VERSION 3.25)
project(Redoubt VERSION 0.1.0 DESCRIPTION "A networked tank game" LANGUAGES C CXX)

option(REDOUBT_DESKTOP "Build the desktop client, which needs SFML" ON)
option(REDOUBT_TESTS "Build the tests and benchmarks, which need Catch2" ON)
option(REDOUBT_FUZZERS "Link the fuzzers, which need Clang" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Targets)
include(Dependencies)
include(Embed)

# One target a layer. Each links only to those above it.
add_subdirectory(platform)
add_subdirectory(shared)
add_subdirectory(levels)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
include(Install)

if(REDOUBT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
