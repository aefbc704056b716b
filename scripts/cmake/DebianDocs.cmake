# Run by CPack on the files about to be packed. Debian's policy asks for a changelog, and for compressed manual pages.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(changelog ${share}/doc/${CPACK_PACKAGE_NAME}/changelog)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the sources, whose Git history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE pages ${share}/man/*.1)
execute_process(COMMAND gzip --best --no-name ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)
