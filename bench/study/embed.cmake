# Writes OUTPUT, which defines what embedded.hpp declares. The file is touched only if its text changes.
file(GLOB files ${ROOT}/bench/experiments/*.yaml ${ROOT}/datasets/*.yaml ${ROOT}/datasets/*.csv)
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
if(EXISTS ${ROOT}/.git)
  execute_process(COMMAND git -C ${ROOT} describe --always --dirty --abbrev=12 --exclude=*
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT commit)
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "study/embedded.hpp"
namespace oim::bench {
const std::map<std::string_view, std::string_view>& embedded_files() {
  static const std::map<std::string_view, std::string_view> files{
@entries@  };
  return files;
}
std::string_view program_version() { return "@VERSION@"; }
std::string_view source_commit() { return "@commit@"; }
std::string_view compiler_name() { return "@COMPILER@"; }
}
]])
