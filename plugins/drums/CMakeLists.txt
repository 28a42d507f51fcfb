bachi_add_plugin(drums exit_code.c flow.c learner.c report.c rows.c screen.c trace.c
    view/drum.c view/inputs.c view/menu.c view/monitor.c view/set_up.c view/view.c)
