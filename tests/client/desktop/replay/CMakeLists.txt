if(REDOUBT_DESKTOP)
  redoubt_tests(replay-screen-tests redoubt-desktop redoubt-test-process)
endif()
