bachi_add_plugin(game
    backdrop.c background.c caption.c clock.c demo.c effects.c ending.c flow.c lyrics.c mascots.c
    modes.c options.c pause.c present.c recovery.c rehearsal.c rims.c saving.c screen.c seat.c set.c
    song.c speech.c
    dan/course.c dan/flow.c dan/view.c
    editing/panel.c editing/reload.c
    practice/bars.c practice/menu.c practice/menu_view.c practice/metronome.c practice/passes.c
    practice/report.c practice/settings.c practice/view.c
    replay/ghost.c replay/ghost_view.c replay/open.c replay/watch.c replay/watch_view.c
    timing/timing.c
    view/bombs.c view/cheers.c view/counters.c view/gauge.c view/hits.c view/lane.c view/mirror.c
    view/notes.c view/panel.c view/timeline.c view/view.c)
