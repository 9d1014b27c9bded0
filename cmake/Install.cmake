# What `cmake --install` copies, in two components: "server" (with bots and level tool) and "game".

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

function(redoubt_install component package)
  install(TARGETS ${ARGN} COMPONENT ${component})
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${packaging}/FONT-LICENSE"
    DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package}" COMPONENT ${component})
endfunction()

redoubt_install(server redoubt-server redoubt-server redoubt-bots redoubt-level)
install(FILES "${packaging}/server.toml" DESTINATION "${CMAKE_INSTALL_DATADIR}/redoubt" COMPONENT server)
install(FILES "${packaging}/redoubt.sysusers" RENAME redoubt.conf DESTINATION lib/sysusers.d COMPONENT server)
# The unit names the program by its full path, which --prefix may still change.
install(CODE "
  set(program \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/redoubt-server\")
  configure_file(\"${packaging}/redoubt-server.service.in\" \"${PROJECT_BINARY_DIR}/redoubt-server.service\" @ONLY)"
  COMPONENT server)
install(FILES "${PROJECT_BINARY_DIR}/redoubt-server.service" DESTINATION lib/systemd/system COMPONENT server)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/"
  DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/redoubt-server" COMPONENT server)

if(REDOUBT_DESKTOP)
  # An SFML that is not the system's is found where it was built against, or else installed beside the game.
  set_target_properties(redoubt PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
  redoubt_install(game redoubt redoubt)
  install(FILES "${packaging}/redoubt.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
  install(FILES "${PROJECT_SOURCE_DIR}/client/assets/redoubt.png"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps" COMPONENT game)
endif()
