# Bundles explorer/ into one page, and embeds that in drafter-core as EXPLORER_PAGE.
# npm's packages go into the build folder, and only those that the bundle needs.
if(NOT DRAFTER_EXPLORER)
    return()
endif()

find_program(NODE_PROGRAM NAMES node nodejs)
find_program(NPM_PROGRAM npm)
if(NOT NODE_PROGRAM OR NOT NPM_PROGRAM)
    message(FATAL_ERROR "The explorer needs Node.js and npm. Install them, or configure with -DDRAFTER_EXPLORER=OFF.")
endif()

set(explorer_source ${PROJECT_SOURCE_DIR}/explorer)
set(explorer_build ${PROJECT_BINARY_DIR}/explorer)
set(explorer_manifests ${explorer_source}/package.json ${explorer_source}/package-lock.json ${explorer_source}/.npmrc)
file(GLOB_RECURSE explorer_files CONFIGURE_DEPENDS ${explorer_source}/src/*)
file(MAKE_DIRECTORY ${explorer_build})

add_custom_command(OUTPUT ${explorer_build}/packages.stamp
                   COMMAND ${CMAKE_COMMAND} -E copy ${explorer_manifests} .
                   COMMAND ${NPM_PROGRAM} ci --omit=dev --loglevel=error
                   COMMAND ${CMAKE_COMMAND} -E touch packages.stamp
                   DEPENDS ${explorer_manifests}
                   WORKING_DIRECTORY ${explorer_build}
                   COMMENT "Fetching the explorer's packages"
                   VERBATIM)

# Node.js looks for packages beside the script that imports them, hence the copy.
add_custom_command(OUTPUT ${explorer_build}/page.html
                   COMMAND ${CMAKE_COMMAND} -E copy ${explorer_source}/build.js .
                   COMMAND ${NODE_PROGRAM} build.js ${explorer_source} page.html
                   DEPENDS ${explorer_build}/packages.stamp ${explorer_files} ${explorer_source}/build.js
                           ${explorer_source}/notices.txt ${explorer_source}/tsconfig.json
                   WORKING_DIRECTORY ${explorer_build}
                   COMMENT "Bundling the explorer"
                   VERBATIM)

embed_files(drafter-core EXPLORER_PAGE ${explorer_build}/page.html)
set_source_files_properties(render/html.c PROPERTIES COMPILE_DEFINITIONS DRAFTER_EXPLORER)
