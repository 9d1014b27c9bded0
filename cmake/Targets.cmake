# How every library, program and test of ours is declared.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

function(redoubt_configure target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wold-style-cast -Wimplicit-fallthrough
    -Wno-missing-field-initializers
    # In a unity build, g++ takes every .cpp file for a header.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # Clang 19 reports libstdc++ 12's own use of a deprecated function inside std::stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# The .cpp files in the given folders, less any main.cpp.
function(redoubt_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# redoubt_library(NAME FOLDER...)
function(redoubt_library name)
  redoubt_sources(sources ${ARGN})
  add_library(${name} STATIC ${sources})
  redoubt_configure(${name})
endfunction()

# redoubt_program(NAME MAIN_FILE LIBRARY...): a program that users run.
function(redoubt_program name main)
  add_executable(${name} ${main})
  redoubt_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# redoubt_tests(NAME LIBRARY...): the Catch2 cases in the current folder. NAME is also their CTest label.
function(redoubt_tests name)
  redoubt_sources(sources .)
  add_executable(${name} ${sources})
  redoubt_configure(${name})
  target_link_libraries(${name} PRIVATE ${ARGN} redoubt-catch2)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  catch_discover_tests(${name} DISCOVERY_MODE PRE_TEST
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" PROPERTIES TIMEOUT 900 LABELS ${name})
endfunction()
