add_library(bachi_taiko STATIC
    src/attempt.c
    src/auto.c
    src/body_branches.c
    src/body_commands.c
    src/body_lyrics.c
    src/body_motion.c
    src/body_notes.c
    src/chart.c
    src/check.c
    src/check_body.c
    src/check_findings.c
    src/check_lines.c
    src/check_names.c
    src/check_routes.c
    src/course.c
    src/duet.c
    src/dan.c
    src/folder.c
    src/hash.c
    src/headers.c
    src/heap.c
    src/judge.c
    src/ladder.c
    src/lane.c
    src/lane_index.c
    src/lane_search.c
    src/lyrics.c
    src/lyrics_files.c
    src/osu_course.c
    src/osu_file.c
    src/osu_level.c
    src/play.c
    src/replay_coding.c
    src/replay_file.c
    src/rerun.c
    src/rerun_partner.c
    src/route_walk.c
    src/score.c
    src/seek.c
    src/sheet.c
    src/support.c
    src/syllables.c
    src/syntax.c
    src/text.c
    src/timeline.c
    src/timing.c
    src/tower.c
)
target_include_directories(bachi_taiko PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(bachi_taiko PUBLIC m)
# Course hashes are stored, so note times must round the same way on every processor.
target_compile_options(bachi_taiko PRIVATE -ffp-contract=off)
