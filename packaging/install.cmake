# The installed tree and its Debian package. The SDK and the plugins install themselves.
# The program finds its files at ../lib, ../libexec and ../share, so these places are not configurable.
install(TARGETS bachi bachi-chart RUNTIME DESTINATION bin)
install(TARGETS chart-picture RUNTIME DESTINATION libexec/bachi)
install(DIRECTORY skins DESTINATION share/bachi PATTERN sources EXCLUDE)
install(DIRECTORY songs DESTINATION share/bachi
    PATTERN *.abc EXCLUDE PATTERN jacket.svg EXCLUDE PATTERN render EXCLUDE PATTERN synthesise EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/bachi)
install(DIRECTORY docs DESTINATION share/doc/bachi)
install(FILES packaging/bachi.desktop DESTINATION share/applications)
install(FILES packaging/bachi.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/bachi.xml DESTINATION share/mime/packages)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME bachi)
set(CPACK_PACKAGE_CONTACT "Bachi maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Taiko drum game that plays TJA charts")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Holds the game, the chart tool bachi-chart, and the SDK for writing
screens that reload while the game runs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_THREADS 0)
# Crash reports take their line numbers from the debug information.
set(CPACK_STRIP_FILES OFF)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it. gdk-pixbuf tells picture formats
# apart through shared-mime-info.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libglx-mesa0 | libglx-vendor, fonts-mplus, fonts-noto-cjk, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, libc6-dev, make, cmake, pkg-config")
include(CPack)
