if(REDOUBT_DESKTOP)
  redoubt_tests(draw-tests redoubt-draw redoubt-levels)
endif()
