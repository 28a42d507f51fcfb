add_library(bachi_ui STATIC arguments.c awards.c background.c gauge.c keyboard.c mascot.c menu.c plays.c timer.c tower.c widgets.c element.c exams.c footer.c services.c show.c song_offset.c taiko.c)
target_include_directories(bachi_ui PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(bachi_ui PUBLIC bachi_sdk bachi_taiko m)
