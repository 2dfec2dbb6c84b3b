# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

install(TARGETS drafter)
install(FILES packaging/drafter.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/drafter.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME drafter)
install(FILES packaging/drafter.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Debian's zsh looks in one folder under /usr, and in another under /usr/local, as all other builds of zsh do.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${PROJECT_SOURCE_DIR}/packaging/drafter.zsh\" RENAME _drafter
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The drafter project" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION
    "Reads sources and ProGuard rules, resolves calls as the compilers do, and\ndraws diagrams, writes an explorer page or answers questions at the terminal.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core) # labels are measured and drawn with a real font
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, libclang-dev, xdg-utils") # for --base, for --clang, and to open results
include(CPack)
