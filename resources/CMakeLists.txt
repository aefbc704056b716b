# What is installed beside the programs. The art is compiled into them.

install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/recre RENAME copyright)

if(UNIX AND NOT APPLE)
    install(FILES linux/recre.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES linux/recre.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES linux/recre.games.Recre.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES art/recre.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

    # Like the programs, the manual is in French whatever the system's language.
    foreach(folder IN ITEMS man1 fr/man1)
        install(FILES linux/recre.1 linux/recre-cli.1 linux/pbrain-recre.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/${folder})
    endforeach()
endif()
