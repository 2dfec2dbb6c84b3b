# embed_files(TARGET SYMBOL FILE...) compiles the files into TARGET as `const EmbeddedFiles SYMBOL` (base/embedded.h).
# The files are given by absolute path, and may be outputs of other commands.
function(embed_files target symbol)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
    set(source ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
    add_custom_command(OUTPUT ${source}
                       COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DOUTPUT=${source} "-DFILES=${ARGN}" -P ${script}
                       DEPENDS ${script} ${ARGN}
                       COMMENT "Embedding ${symbol}"
                       VERBATIM)
    target_sources(${target} PRIVATE ${source})
endfunction()
