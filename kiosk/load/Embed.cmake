# Writes OUTPUT, a source file that defines the function FUNCTION of shipped.hpp as the bytes of FILES.
set(arrays "")
set(views "")
set(index 0)
foreach(file IN LISTS FILES)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
  string(APPEND views "{reinterpret_cast<const char*>(file${index}), sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"kiosk/load/shipped.hpp\"
${arrays}
std::vector<std::string_view> senet::${FUNCTION}() { return std::vector<std::string_view>{
${views}}; }
")
