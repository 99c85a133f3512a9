# Writes OUTPUT, a source file that defines the function FUNCTION of shipped.hpp as FILES, named from FOLDER.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ ${FOLDER}/${file} hex HEX)
  file(SIZE ${FOLDER}/${file} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND entries "{\"${file}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"kiosk/museum/load/shipped.hpp\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
const senet::BuiltInFiles& senet::${FUNCTION}() {
static const BuiltInFiles files{
${entries}};
return files;
}
")
