# `cmake --install build` and `cpack -G DEB`.
include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/judge.1.gz)
add_custom_command(OUTPUT ${man_page} DEPENDS judge ${PROJECT_SOURCE_DIR}/scripts/man-page VERBATIM
                   COMMAND ${PROJECT_SOURCE_DIR}/scripts/man-page $<TARGET_FILE:judge> ${man_page})
add_custom_target(product ALL DEPENDS judge ${man_page})

install(TARGETS judge)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES scripts/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME judge)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs solutions testdata DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN CMakeLists.txt EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Starts contestant programs over pipes in a sandbox that needs no privileges,
plays the jury's side and scores them.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang, pypy3, default-jdk-headless, rustc, golang-go, fp-compiler, slurm-client")
include(CPack)
