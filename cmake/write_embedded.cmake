# Writes OUTPUT, a C file that defines SYMBOL from FILES. embed.cmake runs it.
string(REPEAT "\\0" 64 padding)
list(SORT FILES COMPARE FILE_BASENAME)
list(LENGTH FILES count)

set(rows "")
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    file(SIZE "${path}" length)
    file(READ "${path}" digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}") # a string compiles far faster than a list of numbers
    string(APPEND rows "    {\"${name}\", \"${bytes}\" \"${padding}\", ${length}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n\nstatic const EmbeddedFile files[] = {\n${rows}};\n\n"
                       "const EmbeddedFiles ${SYMBOL} = {files, ${count}};\n")
