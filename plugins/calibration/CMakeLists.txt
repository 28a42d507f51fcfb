bachi_add_plugin(calibration estimate.c run.c scatter.c screen.c view.c)
