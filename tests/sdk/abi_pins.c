/* Where each field of the ABI lies on a 64-bit system, and what each constant is. Built plugins
 * depend on these numbers: add lines for what is appended, and never change one. */
#include <bachi/ui/services.h>

#define IS(constant, value) _Static_assert((constant) == (value), #constant " has changed")
#define AT(type, field, offset) IS(offsetof(type, field), offset)
/* With no padding after the last field, whatever is appended changes the size that the host sees.
 * A struct that grows gets a new one of these. */
#define ENDS(type, field, bytes)                                                                   \
    IS(sizeof(type), bytes);                                                                       \
    IS(offsetof(type, field) + sizeof(((type *)0)->field), bytes)
/* A table's entries, which follow its 8-byte size. */
#define ENTRY(type, field, index) AT(type, field, 8 + (index) * sizeof(void (*)(void)))

ENTRY(bachi_audio, play, 0);
ENTRY(bachi_audio, bind, 1);
ENTRY(bachi_audio, length_us, 2);
ENTRY(bachi_audio, song_open, 3);
ENTRY(bachi_audio, song_play, 4);
ENTRY(bachi_audio, song_pause, 5);
ENTRY(bachi_audio, song_seek, 6);
ENTRY(bachi_audio, song_fade, 7);
ENTRY(bachi_audio, schedule, 8);
ENTRY(bachi_audio, unschedule, 9);
ENTRY(bachi_audio, music, 10);
ENTRY(bachi_audio, song_preview, 11);
ENTRY(bachi_audio, song_speed, 12);
ENTRY(bachi_audio, device_name, 13);
ENTRY(bachi_audio, song_shift, 14);

ENTRY(bachi_files, read, 0);
ENTRY(bachi_files, find_beside, 1);
ENTRY(bachi_files, load_saved, 2);
ENTRY(bachi_files, save, 3);
ENTRY(bachi_files, picture, 4);
ENTRY(bachi_files, backdrop, 5);
ENTRY(bachi_files, find_audio, 6);
ENTRY(bachi_files, watch, 7);
ENTRY(bachi_files, was_saved, 8);

ENTRY(bachi_pads, pad, 0);
ENTRY(bachi_pads, input_name, 1);
ENTRY(bachi_pads, monitor, 2);
ENTRY(bachi_pads, next_hit, 3);
ENTRY(bachi_pads, capture, 4);
ENTRY(bachi_pads, set_up, 5);
ENTRY(bachi_pads, set_drum, 6);
ENTRY(bachi_pads, drumming, 7);

ENTRY(bachi_cabinet, credits, 0);
ENTRY(bachi_cabinet, songs_left, 1);
ENTRY(bachi_cabinet, pay_for_song, 2);
ENTRY(bachi_cabinet, is_online, 3);
ENTRY(bachi_cabinet, has_camera, 4);

ENTRY(bachi_settings, get, 0);
ENTRY(bachi_settings, number, 1);
ENTRY(bachi_settings, set, 2);
ENTRY(bachi_settings, item, 3);
ENTRY(bachi_settings, add, 4);
ENTRY(bachi_settings, remove, 5);
ENTRY(bachi_settings, describe, 6);
ENTRY(bachi_settings, choice, 7);
ENTRY(bachi_settings, label, 8);
ENTRY(bachi_settings, reset, 9);
ENTRY(bachi_settings, plugin, 10);
ENTRY(bachi_settings, switch_plugin, 11);
IS(BACHI_SETTING_SWITCH, 0);
IS(BACHI_SETTING_CHOICE, 1);
IS(BACHI_SETTING_NUMBER, 2);
IS(BACHI_SETTING_KEYS, 3);
IS(BACHI_SETTING_LIST, 4);
IS(BACHI_PLUGIN_INSTALLED, 0);
IS(BACHI_PLUGIN_ENABLED, 1);
IS(BACHI_PLUGIN_DISABLED, 2);
AT(bachi_setting, kind, 8);
AT(bachi_setting, low, 12);
AT(bachi_setting, high, 16);
ENDS(bachi_setting, step, 24);
ENDS(bachi_choice, label, 16);
AT(bachi_installed_plugin, status, 8);
ENDS(bachi_installed_plugin, in_service, 16);

ENTRY(bachi_gfx, sprite, 0);
ENTRY(bachi_gfx, rect, 1);
ENTRY(bachi_gfx, push, 2);
ENTRY(bachi_gfx, pop, 3);
ENTRY(bachi_gfx, clip, 4);
ENTRY(bachi_gfx, extent, 5);
ENTRY(bachi_gfx, shade, 6);
ENTRY(bachi_gfx, joint, 7);
ENTRY(bachi_gfx, solid, 8);

ENTRY(bachi_input, text_input, 0);
ENTRY(bachi_input, key_name, 1);
ENTRY(bachi_input, log, 2);
ENTRY(bachi_input, logged, 3);
ENTRY(bachi_input, clear_log, 4);
ENTRY(bachi_input, developer_keys, 5);
ENTRY(bachi_input, capture_key, 6);
ENTRY(bachi_input, captured_key, 7);

ENTRY(bachi_report, text, 0);
ENTRY(bachi_report, number, 1);
ENTRY(bachi_report, boolean, 2);
ENTRY(bachi_report, begin_list, 3);
ENTRY(bachi_report, begin_object, 4);
ENTRY(bachi_report, end, 5);

ENTRY(bachi_scenes, open, 0);
ENTRY(bachi_scenes, close, 1);
ENTRY(bachi_scenes, call, 2);
ENTRY(bachi_scenes, tell, 3);
ENTRY(bachi_scenes, name, 4);

ENTRY(bachi_skin, picture, 0);
ENTRY(bachi_skin, sound, 1);
ENTRY(bachi_skin, element, 2);
ENTRY(bachi_skin, script_name, 3);
ENTRY(bachi_skin, shader, 4);
ENTRY(bachi_skin, has_element, 5);

ENTRY(bachi_text, draw, 0);
ENTRY(bachi_text, prepare, 1);

ENTRY(bachi_visit, arg, 0);
ENTRY(bachi_visit, set_arg, 1);
ENTRY(bachi_visit, alloc, 2);
ENTRY(bachi_visit, fail, 3);
ENTRY(bachi_visit, warn, 4);
ENTRY(bachi_visit, go, 5);
ENTRY(bachi_visit, replace, 6);
ENTRY(bachi_visit, back, 7);
ENTRY(bachi_visit, has_screen, 8);
ENTRY(bachi_visit, continuity, 9);
ENTRY(bachi_visit, arg_key, 10);
ENTRY(bachi_visit, expect, 11);
ENTRY(bachi_visit, back_or, 12);
ENTRY(bachi_visit, memory_mark, 13);
ENTRY(bachi_visit, free_between, 14);
ENTRY(bachi_visit, expect_script, 15);
ENTRY(bachi_visit, keep_only_own, 16);
ENTRY(bachi_visit, expect_back, 17);

ENTRY(bachi_menu, box, 0);

IS(BACHI_ABI_MAJOR, 1);
IS(BACHI_ADDITIVE, 1);
IS(BACHI_TEXT_COUNTER, 1);
IS(BACHI_TEXT_WRAP, 2);
IS(BACHI_LEFT_KA, 0);
IS(BACHI_RIGHT_KA, 3);
IS(BACHI_CONFIRM, 4);
IS(BACHI_BACK, 5);
IS(BACHI_COIN, 10);
IS(BACHI_LEFT, 11);
IS(BACHI_ERASE, 17);
IS(BACHI_TYPED, 18);
IS(BACHI_FOCUS_LOST, 19);
IS(BACHI_DEVELOPER_KEY, 20);
IS(BACHI_KEY_CAPTURED, 21);
IS(BACHI_DRUM_UNPLUGGED, 22);
IS(BACHI_VALUE_END, 0);
IS(BACHI_VALUE_NUMBER, 1);
IS(BACHI_VALUE_BOOLEAN, 2);
IS(BACHI_VALUE_TEXT, 3);
IS(BACHI_FRESH, 0);
IS(BACHI_RELOADED, 1);
IS(BACHI_RESTARTED, 2);

#if UINTPTR_MAX == UINT64_MAX
ENDS(bachi_picture, id, 4);

ENDS(bachi_sound, id, 4);
ENDS(bachi_watch, id, 4);

ENDS(bachi_shader, id, 4);

ENDS(bachi_scene, id, 4);

AT(bachi_extent, height, 4);
ENDS(bachi_extent, height, 8);

AT(bachi_anchor, y, 4);
ENDS(bachi_anchor, y, 8);

AT(bachi_host, abi_major, 4);
AT(bachi_host, service, 8);
ENDS(bachi_host, service, 16);

AT(bachi_frame, event_count, 4);
AT(bachi_frame, time_us, 8);
AT(bachi_frame, delta_us, 16);
AT(bachi_frame, song_us, 24);
AT(bachi_frame, events, 32);
AT(bachi_frame, event_stride, 40);
AT(bachi_frame, visual_offset_us, 48);
AT(bachi_frame, ambient_us, 56);
ENDS(bachi_frame, ambient_us, 64);

AT(bachi_event, song_us, 8);
AT(bachi_event, action, 16);
AT(bachi_event, drum, 20);
AT(bachi_event, character, 24);
AT(bachi_event, repeat, 28);
ENDS(bachi_event, repeat, 32);

AT(bachi_menu_item, order, 4);
AT(bachi_menu_item, label, 8);
AT(bachi_menu_item, icon, 16);
AT(bachi_menu_item, min_seats, 24);
AT(bachi_menu_item, max_seats, 28);
ENDS(bachi_menu_item, max_seats, 32);

AT(bachi_screen, state_size, 4);
AT(bachi_screen, state_version, 8);
AT(bachi_screen, id, 16);
AT(bachi_screen, assets, 24);
AT(bachi_screen, replaces, 32);
AT(bachi_screen, menu_item, 40);
AT(bachi_screen, enter, 48);
AT(bachi_screen, update, 56);
AT(bachi_screen, draw, 64);
AT(bachi_screen, report, 72);
AT(bachi_screen, leave, 80);
ENDS(bachi_screen, leave, 88);

AT(bachi_plugin_desc, abi_major, 4);
AT(bachi_plugin_desc, id, 8);
AT(bachi_plugin_desc, version, 16);
AT(bachi_plugin_desc, bind, 24);
AT(bachi_plugin_desc, screens, 32);
ENDS(bachi_plugin_desc, screens, 40);

AT(bachi_sprite, flags, 4);
AT(bachi_sprite, picture, 8);
AT(bachi_sprite, x, 12);
AT(bachi_sprite, y, 16);
AT(bachi_sprite, anchor, 20);
AT(bachi_sprite, width, 28);
AT(bachi_sprite, height, 32);
AT(bachi_sprite, border, 36);
AT(bachi_sprite, grow_x, 40);
AT(bachi_sprite, grow_y, 44);
AT(bachi_sprite, rotation, 48);
AT(bachi_sprite, fade, 52);
AT(bachi_sprite, tint, 56);
ENDS(bachi_sprite, tint, 60);

AT(bachi_transform, x, 4);
AT(bachi_transform, y, 8);
AT(bachi_transform, grow_x, 12);
AT(bachi_transform, grow_y, 16);
AT(bachi_transform, rotation, 20);
AT(bachi_transform, fade, 24);
ENDS(bachi_transform, fade, 28);

AT(bachi_joint, x, 4);
AT(bachi_joint, yaw, 16);
AT(bachi_joint, grow_x, 28);
ENDS(bachi_joint, grow_z, 40);

AT(bachi_solid, x, 8);
AT(bachi_solid, yaw, 20);
AT(bachi_solid, width, 32);
AT(bachi_solid, square_side, 44);
AT(bachi_solid, outline, 72);
ENDS(bachi_solid, outline_colour, 84);

AT(bachi_menu_box, icon, 16);
AT(bachi_menu_box, order, 20);
ENDS(bachi_menu_box, max_seats, 32);

AT(bachi_label, flags, 4);
AT(bachi_label, text, 8);
AT(bachi_label, x, 16);
AT(bachi_label, y, 20);
AT(bachi_label, anchor, 24);
AT(bachi_label, text_size, 32);
AT(bachi_label, outline, 36);
AT(bachi_label, colour, 40);
AT(bachi_label, outline_colour, 44);
AT(bachi_label, width, 48);
AT(bachi_label, fade, 52);
AT(bachi_label, tint, 56);
AT(bachi_label, reserved, 60);
ENDS(bachi_label, reserved, 64);

AT(bachi_element, y, 4);
AT(bachi_element, width, 8);
AT(bachi_element, height, 12);
AT(bachi_element, anchor, 16);
AT(bachi_element, step_x, 24);
AT(bachi_element, step_y, 28);
AT(bachi_element, border, 32);
AT(bachi_element, text_size, 36);
AT(bachi_element, outline, 40);
AT(bachi_element, colour, 44);
AT(bachi_element, outline_colour, 48);
AT(bachi_element, picture, 52);
AT(bachi_element, text, 56);
ENDS(bachi_element, text, 64);

AT(bachi_file, length, 8);
AT(bachi_file, error, 16);
ENDS(bachi_file, error, 24);

ENTRY(bachi_library, status, 0);
ENTRY(bachi_library, song_folder, 1);
ENTRY(bachi_library, open, 2);
ENTRY(bachi_library, close, 3);
ENTRY(bachi_library, count, 4);
ENTRY(bachi_library, at, 5);
ENTRY(bachi_library, index_of, 6);
ENTRY(bachi_library, item, 7);
ENTRY(bachi_library, find, 8);
ENTRY(bachi_library, request_statistics, 9);
ENTRY(bachi_library, statistics, 10);
ENTRY(bachi_library, find_dan, 11);
ENTRY(bachi_library, course_files, 12);
IS(BACHI_ITEM_DAN, 5);
IS(BACHI_ITEM_DAN_FOLDER, 6);
IS(BACHI_WHOLE_COURSE, -1);
AT(bachi_exam, pass, 0);
AT(bachi_exam, gold, 8);
AT(bachi_exam, value, 16);
AT(bachi_exam, song, 24);
AT(bachi_exam, number, 28);
AT(bachi_exam, type, 32);
AT(bachi_exam, less, 34);
AT(bachi_exam, standing, 36);
ENDS(bachi_exam, standing, 40);
AT(bachi_dan_song, title, 0);
AT(bachi_dan_song, subtitle, 8);
AT(bachi_dan_song, path, 16);
AT(bachi_dan_song, difficulty, 24);
AT(bachi_dan_song, level, 28);
AT(bachi_dan_song, missing, 32);
AT(bachi_dan_song, hidden, 36);
ENDS(bachi_dan_song, hidden, 40);
AT(bachi_dan, hash, 0);
AT(bachi_dan, songs, 8);
AT(bachi_dan, exams, 16);
AT(bachi_dan, song_count, 24);
AT(bachi_dan, exam_count, 28);
AT(bachi_dan, missing_count, 32);
AT(bachi_dan, rung, 36);
AT(bachi_dan, colour, 40);
AT(bachi_dan, reserved, 44);
ENDS(bachi_dan, reserved, 48);

IS(BACHI_ITEM_SONG, 1);
IS(BACHI_ITEM_GENERATED, 4);
IS(BACHI_COLLECTION_SEARCH, 6);
IS(BACHI_LIST_STARS, 3);

AT(bachi_item_course, level, 8);
AT(bachi_item_course, present, 12);
AT(bachi_item_course, branched, 14);
ENDS(bachi_item_course, branched, 16);

AT(bachi_item, parent, 8);
AT(bachi_item, song_key, 16);
AT(bachi_item, kind, 24);
AT(bachi_item, collection, 28);
AT(bachi_item, title, 32);
AT(bachi_item, subtitle, 40);
AT(bachi_item, genre, 48);
AT(bachi_item, maker, 56);
AT(bachi_item, description, 64);
AT(bachi_item, reason, 88);
AT(bachi_item, path, 96);
AT(bachi_item, audio, 104);
AT(bachi_item, jacket, 112);
AT(bachi_item, loading_picture, 120);
AT(bachi_item, demo_start_us, 128);
AT(bachi_item, gain, 136);
AT(bachi_item, song_count, 140);
AT(bachi_item, fore_colour, 144);
AT(bachi_item, back_colour, 148);
AT(bachi_item, box_colour, 152);
AT(bachi_item, background_colour, 156);
AT(bachi_item, courses, 160);
AT(bachi_item, dan, 272);
ENDS(bachi_item, dan, 280);

AT(bachi_list_query, kind, 8);
AT(bachi_list_query, collection, 12);
AT(bachi_list_query, folder, 16);
AT(bachi_list_query, text, 24);
AT(bachi_list_query, course, 32);
AT(bachi_list_query, stars, 36);
ENDS(bachi_list_query, stars, 40);

AT(bachi_library_status, songs, 8);
AT(bachi_library_status, unreadable, 12);
AT(bachi_library_status, scanning, 16);
AT(bachi_library_status, charts_read, 20);
AT(bachi_library_status, charts_to_read, 24);
AT(bachi_library_status, folder_count, 28);
ENDS(bachi_library_status, folder_count, 32);

AT(bachi_star_tally, cleared, 4);
AT(bachi_star_tally, full_combo, 8);
ENDS(bachi_star_tally, full_combo, 12);

ENDS(bachi_library_statistics, tally, 924);

AT(bachi_value, number, 8);
AT(bachi_value, text, 16);
ENDS(bachi_value, text, 24);

ENTRY(bachi_players, joined, 0);
ENTRY(bachi_players, seat, 1);
ENTRY(bachi_players, join, 2);
ENTRY(bachi_players, leave, 3);
ENTRY(bachi_players, count_song, 4);
ENTRY(bachi_players, profile, 5);
ENTRY(bachi_players, profile_at, 6);
ENTRY(bachi_players, create, 7);
ENTRY(bachi_players, rename, 8);
ENTRY(bachi_players, set_title, 9);
ENTRY(bachi_players, assign, 10);
ENTRY(bachi_players, preference, 11);
ENTRY(bachi_players, set_preference, 12);

ENTRY(bachi_scores, save, 0);
ENTRY(bachi_scores, finish, 1);
ENTRY(bachi_scores, record, 2);
ENTRY(bachi_scores, best, 3);
ENTRY(bachi_scores, latest, 4);
ENTRY(bachi_scores, is_favourite, 5);
ENTRY(bachi_scores, set_favourite, 6);
ENTRY(bachi_scores, add_recent, 7);
ENTRY(bachi_scores, revision, 8);
ENTRY(bachi_scores, save_dan, 9);
ENTRY(bachi_scores, dan_finish, 10);
ENTRY(bachi_scores, dan_record, 11);
ENTRY(bachi_scores, play_count, 12);
ENTRY(bachi_scores, play_at, 13);
ENTRY(bachi_scores, play, 14);
ENTRY(bachi_scores, replay, 15);
ENTRY(bachi_scores, finish_replay, 16);
ENTRY(bachi_scores, export_replay, 17);
ENTRY(bachi_scores, replay_chart, 18);
IS(BACHI_LOGGED_AUTO, 0x20000);
AT(bachi_dan_song_result, title, 0);
AT(bachi_dan_song_result, result, 8);
AT(bachi_dan_song_result, difficulty, 64);
AT(bachi_dan_song_result, level, 68);
AT(bachi_dan_song_result, played, 72);
AT(bachi_dan_song_result, hidden, 76);
ENDS(bachi_dan_song_result, hidden, 80);
AT(bachi_dan_play, size, 0);
AT(bachi_dan_play, flags, 4);
AT(bachi_dan_play, dan, 8);
AT(bachi_dan_play, profile, 16);
AT(bachi_dan_play, grade, 20);
AT(bachi_dan_play, rung, 24);
AT(bachi_dan_play, rules, 28);
AT(bachi_dan_play, result, 32);
AT(bachi_dan_play, title, 88);
AT(bachi_dan_play, path, 96);
AT(bachi_dan_play, songs, 104);
AT(bachi_dan_play, exams, 112);
AT(bachi_dan_play, song_count, 120);
AT(bachi_dan_play, exam_count, 124);
ENDS(bachi_dan_play, exam_count, 128);
AT(bachi_dan_record, score, 0);
AT(bachi_dan_record, grade, 8);
AT(bachi_dan_record, attempts, 12);
ENDS(bachi_dan_record, attempts, 16);
AT(bachi_dan_finish, play, 0);
AT(bachi_dan_finish, before, 8);
AT(bachi_dan_finish, status, 24);
AT(bachi_dan_finish, counts, 28);
ENDS(bachi_dan_finish, counts, 32);

AT(bachi_profile, named, 4);
AT(bachi_profile, name, 8);
AT(bachi_profile, title, 16);
AT(bachi_profile, dan, 24);
AT(bachi_profile, dan_gold, 32);
AT(bachi_profile, dan_rung, 36);
ENDS(bachi_profile, dan_rung, 40);

AT(bachi_seat, side, 4);
AT(bachi_seat, profile, 8);
AT(bachi_seat, songs, 12);
ENDS(bachi_seat, songs, 16);

AT(bachi_record_key, profile, 8);
AT(bachi_record_key, difficulty, 12);
AT(bachi_record_key, scoring, 14);
ENDS(bachi_record_key, scoring, 16);

AT(bachi_result, good, 8);
AT(bachi_result, ok, 12);
AT(bachi_result, bad, 16);
AT(bachi_result, roll_hits, 20);
AT(bachi_result, bombs, 24);
AT(bachi_result, adlibs, 28);
AT(bachi_result, max_combo, 32);
AT(bachi_result, gauge, 36);
AT(bachi_result, clear_line, 40);
AT(bachi_result, scoring, 44);
AT(bachi_result, crown, 48);
AT(bachi_result, rank, 52);
ENDS(bachi_result, rank, 56);

AT(bachi_play, flags, 4);
AT(bachi_play, key, 8);
AT(bachi_play, result, 24);
AT(bachi_play, speed, 80);
AT(bachi_play, seed, 88);
AT(bachi_play, modifiers, 96);
AT(bachi_play, random, 100);
AT(bachi_play, level, 104);
AT(bachi_play, rules, 108);
AT(bachi_play, offset_us, 112);
AT(bachi_play, time, 120);
AT(bachi_play, title, 128);
AT(bachi_play, path, 136);
AT(bachi_play, lives, 144);
AT(bachi_play, full_lives, 148);
AT(bachi_play, floor, 152);
AT(bachi_play, floors, 156);
AT(bachi_play, id, 160);
AT(bachi_play, partner, 168);
ENDS(bachi_play, partner, 176);

AT(bachi_record, crown, 8);
AT(bachi_record, rank, 12);
AT(bachi_record, plays, 16);
ENDS(bachi_record, plays, 24);

AT(bachi_finish, before, 8);
AT(bachi_finish, status, 32);
AT(bachi_finish, counts, 36);
ENDS(bachi_finish, counts, 40);

IS(BACHI_PLAY_AUTO, 1);
IS(BACHI_PLAY_PRACTICE, 2);
IS(BACHI_PLAY_RELOADED, 4);
IS(BACHI_PLAY_EDITED, 8);
IS(BACHI_PLAY_REPLAY, 16);
IS(BACHI_MODIFIER_HIDDEN, 1);
IS(BACHI_MODIFIER_INVERSE, 2);
IS(BACHI_MODIFIER_STRICT_BIG_NOTES, 4);
IS(BACHI_SAVING, 0);
IS(BACHI_SAVED, 1);
IS(BACHI_SAVE_FAILED, 2);
IS(BACHI_NOT_STORED, 3);

IS(BACHI_PAD_SLOTS, 16);
IS(BACHI_PAD_NONE, 255);
IS(BACHI_PAD_FIRST_HAT, 128);
IS(BACHI_PAD_FIRST_AXIS, 144);
IS(BACHI_PAD_INPUTS, 208);
IS(BACHI_PAD_PAUSE, 4);
IS(BACHI_PAD_BACK, 5);
IS(BACHI_PAD_UNKNOWN, 0);
IS(BACHI_PAD_GAMEPAD, 1);
IS(BACHI_PAD_KNOWN_DRUM, 2);
IS(BACHI_PAD_SET_UP, 3);
IS(BACHI_PAD_COUNTED, 0);
IS(BACHI_PAD_DOUBLE, 1);
IS(BACHI_PAD_CROSSTALK, 2);
AT(bachi_pad_setup, double_ms, 208);
AT(bachi_pad_setup, crosstalk_ms, 212);
ENDS(bachi_pad_setup, crosstalk_ms, 216);
AT(bachi_pad, model, 128);
AT(bachi_pad, kind, 168);
AT(bachi_pad, drum, 172);
AT(bachi_pad, buttons, 176);
AT(bachi_pad, hats, 180);
AT(bachi_pad, axes, 184);
AT(bachi_pad, connection, 188);
AT(bachi_pad, setup, 192);
AT(bachi_pad, levels, 408);
ENDS(bachi_pad, levels, 1240);
AT(bachi_pad_hit, gap_us, 8);
AT(bachi_pad_hit, slot, 16);
AT(bachi_pad_hit, input, 20);
AT(bachi_pad_hit, role, 24);
ENDS(bachi_pad_hit, verdict, 32);

AT(bachi_arg, value, 8);
ENDS(bachi_arg, value, 16);
#endif
