if(REDOUBT_DESKTOP)
  redoubt_tests(e2e-tests redoubt-server-core redoubt-test-process)
  add_dependencies(e2e-tests redoubt)
endif()
