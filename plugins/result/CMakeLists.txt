bachi_add_plugin(result analysis.c board.c graphs.c mascots.c record.c review.c review_view.c screen.c show.c)
