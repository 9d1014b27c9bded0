if(REDOUBT_DESKTOP)
  redoubt_tests(sound-tests redoubt-sound redoubt-platform)
endif()
