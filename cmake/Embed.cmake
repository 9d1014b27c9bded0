# redoubt_embed(TARGET FUNCTION FILE...) builds files into TARGET, sorted by path, and defines
#   std::span<const redoubt::EmbeddedFile> redoubt::FUNCTION();
# The assembler copies the bytes, which costs the compiler nothing however large they are.
function(redoubt_embed target function)
  set(files ${ARGN})
  list(SORT files)
  list(LENGTH files count)
  set(index 0)
  foreach(file IN LISTS files)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    set(symbol "${function}${index}")
    string(APPEND blobs
      "asm(\".pushsection .rodata; ${symbol}: .incbin \\\"${file}\\\"; ${symbol}End: .popsection\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}End[];\n")
    string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}End}},\n")
    list(APPEND paths "${file}")
    math(EXPR index "${index} + 1")
  endforeach()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "shared/embedded_file.hpp"

#include <array>
#include <span>

@blobs@
namespace redoubt {
std::span<const EmbeddedFile> @function@() {
    static const std::array<EmbeddedFile, @count@> files{{
@entries@    }};
    return files;
}
} // namespace redoubt
]])
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${paths}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
