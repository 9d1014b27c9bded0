if(REDOUBT_DESKTOP)
  redoubt_tests(desktop-tests redoubt-desktop redoubt-test-process)
endif()
