redoubt_tests(draw-tests redoubt-draw redoubt-levels)
