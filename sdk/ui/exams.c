#include <bachi/ui/exams.h>

#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>
#include <string.h>

enum { PAGE_US = 4000000, VALUE_MS = 160, STANDING_MS = 450 };

/* The exams that share a number. */
typedef struct row {
    const bachi_exam *exams;
    uint32_t count;
} row;

typedef struct row_list {
    row rows[TAIKO_MAX_EXAMS];
    uint32_t count;
} row_list;

/* Across a row, from the panel's middle. */
typedef struct span {
    float left, width;
} span;

static row_list rows_of(const ui_exams *exams) {
    row_list list = {0};
    for (uint32_t i = 0; i < exams->count; i++) {
        if (i == 0 || exams->list[i].number != exams->list[i - 1].number) {
            if (list.count == TAIKO_MAX_EXAMS) {
                break;
            }
            list.rows[list.count++].exams = &exams->list[i];
        }
        list.rows[list.count - 1].count++;
    }
    return list;
}

/* NULL if the row has no exam in that song. */
static const bachi_exam *exam_in(row line, int32_t song) {
    for (uint32_t i = 0; i < line.count; i++) {
        if (line.exams[i].song == BACHI_WHOLE_COURSE || line.exams[i].song == song) {
            return &line.exams[i];
        }
    }
    return NULL;
}

/* That of its worst exam. */
static taiko_standing standing_of(row line) {
    uint32_t worst = TAIKO_STANDING_GOLD;
    for (uint32_t i = 0; i < line.count; i++) {
        if (line.exams[i].standing == TAIKO_STANDING_FAILED) {
            return TAIKO_STANDING_FAILED;
        }
        worst = line.exams[i].standing < worst ? line.exams[i].standing : worst;
    }
    return (taiko_standing)worst;
}

static const bachi_element *part(bachi_ctx *ctx, const char *name) {
    return bachi.skin->element(ctx, name);
}

static bool is_percent(const bachi_exam *exam) {
    return exam->type == TAIKO_EXAM_GAUGE || exam->type == TAIKO_EXAM_ACCURACY;
}

static ui_name figure(const bachi_exam *exam, double value) {
    return ui_format("%.10g%s", value, is_percent(exam) ? "%" : "");
}

static const char *name_of(bachi_ctx *ctx, const bachi_exam *exam) {
    return part(ctx, ui_format("exam_type_%s", taiko_exam_name(exam->type).text).text)->text;
}

static ui_name condition(bachi_ctx *ctx, const bachi_exam *exam, double limit) {
    const char *less = is_percent(exam) ? "exam_under" : "exam_fewer_than";
    return ui_phrase(ctx, exam->less ? less : "exam_at_least", figure(exam, limit).text);
}

/* What stands under a row's name, where `shown` is its one exam on show, if it has just one. */
static ui_name note_of(bachi_ctx *ctx, const ui_exams *exams, row line, const bachi_exam *shown) {
    if (exams->view == UI_EXAMS_LIVE && !shown) {
        return ui_phrase(ctx, "exam_other_songs", "");
    }
    if (!shown) {
        return ui_phrase(ctx, line.exams->less ? "exam_each_less" : "exam_each_more", "");
    }
    if (exams->view == UI_EXAMS_LIMITS) {
        return ui_phrase(ctx, "exam_whole_course", "");
    }
    const ui_name words = condition(ctx, shown, shown->pass);
    return shown->song == BACHI_WHOLE_COURSE ? words : ui_phrase(ctx, "exam_this_song", words.text);
}

static const bachi_exam *shown_exam(const ui_exams *exams, row line) {
    return exam_in(line, exams->view == UI_EXAMS_LIVE ? exams->song : BACHI_WHOLE_COURSE);
}

/* Where a value lies along the meter, which fills up to a limit or drains down to one. */
static float share(const bachi_exam *exam, double value) {
    const double most = fmax(exam->pass, exam->gold);
    const float used = most > 0 ? ui_clamp((float)(value / most), 0, 1) : 1;
    return exam->less ? 1 - used : used;
}

static bool meets(const bachi_exam *exam, double value, double limit) {
    return exam->less ? value < limit : value >= limit;
}

static const char *bar_colour(const bachi_exam *exam, double value, bool failed) {
    if (failed) {
        return "exam_bar_failed";
    }
    if (!meets(exam, value, exam->pass)) {
        return "exam_bar_short";
    }
    return meets(exam, value, exam->gold) ? "exam_bar_gold" : "exam_bar_passed";
}

static void draw_mark(bachi_ctx *ctx, const char *grade, float x) {
    ui_fill(ctx, "exam_mark_line", UI_POSE(.x = x));
    ui_picture(ctx, ui_format("exam_mark_%s", grade).text, UI_POSE(.x = x));
}

/* `told` is how much of the value has been counted. Returns that much. */
static double draw_meter(bachi_ctx *ctx, const bachi_exam *exam, span place, float told) {
    const double value = exam->value * told;
    const bool failed = told >= 1 && exam->standing == TAIKO_STANDING_FAILED;
    const float inset = part(ctx, "exam_bar")->x, length = place.width - 2 * inset;
    ui_picture(ctx, "exam_track", UI_POSE(.x = place.left, .width = place.width));
    if (share(exam, value) > 0) {
        ui_picture(ctx, "exam_bar",
                   UI_POSE(.x = place.left, .width = length * share(exam, value),
                           .tint = part(ctx, bar_colour(exam, value, failed))->colour));
    }
    draw_mark(ctx, "pass", place.left + inset + length * share(exam, exam->pass));
    draw_mark(ctx, "gold", place.left + inset + length * share(exam, exam->gold));
    return floor(value);
}

static void draw_whole_meter(bachi_ctx *ctx, const bachi_exam *exam, span place, float told,
                             float kick) {
    place.width -= part(ctx, "exam_gold_limit")->step_x;
    const double value = draw_meter(ctx, exam, place, told);
    ui_text(ctx, "exam_value", figure(exam, value).text, BACHI_TEXT_COUNTER,
            UI_POSE(.x = place.left, .grow = 0.2F * kick));
    const ui_pose beside = {.x = place.left + place.width};
    ui_label(ctx, "exam_gold_caption", &beside);
    ui_text(ctx, "exam_gold_limit", condition(ctx, exam, exam->gold).text, 0, &beside);
}

static void draw_whole_limits(bachi_ctx *ctx, const bachi_exam *exam, span place) {
    for (int gold = 0; gold <= 1; gold++) {
        const char *element = gold ? "exam_limit_gold" : "exam_limit_pass";
        const ui_pose at = {.x = place.left + (float)gold * place.width / 2};
        ui_picture(ctx, ui_format("%s_seal", element).text, &at);
        ui_text(ctx, element, condition(ctx, exam, gold ? exam->gold : exam->pass).text, 0, &at);
    }
}

static void draw_song_cell(bachi_ctx *ctx, const ui_exams *exams, const bachi_exam *exam,
                           span place, float told) {
    const ui_pose middle = {.x = place.left + place.width / 2};
    if (exams->view == UI_EXAMS_LIMITS) {
        ui_picture(ctx, "exam_cell", UI_POSE(.x = place.left, .width = place.width));
        ui_text(ctx, "exam_cell_pass", figure(exam, exam->pass).text, BACHI_TEXT_COUNTER, &middle);
        ui_text(ctx, "exam_cell_gold", figure(exam, exam->gold).text, BACHI_TEXT_COUNTER, &middle);
    } else if (exam->standing == TAIKO_STANDING_OPEN) {
        ui_picture(ctx, "exam_track", UI_POSE(.x = place.left, .width = place.width));
        ui_label(ctx, "exam_cell_unplayed", &middle);
    } else {
        const double value = draw_meter(ctx, exam, place, told);
        const ui_name figures = ui_format("%.10g/%s", value, figure(exam, exam->pass).text);
        ui_text(ctx, "exam_cell_value", figures.text, BACHI_TEXT_COUNTER, &middle);
    }
    ui_picture(ctx, "exam_cell_badge", UI_POSE(.x = place.left));
    ui_counter(ctx, "exam_cell_song", exam->song + 1, UI_POSE(.x = place.left));
}

static void draw_song_cells(bachi_ctx *ctx, const ui_exams *exams, row line, span place,
                            float told) {
    const bachi_element *cells =
        part(ctx, exams->view == UI_EXAMS_LIMITS ? "exam_limit_cells" : "exam_meter_cells");
    const float most = ui_clamp(place.width / cells->width, 1, TAIKO_MAX_DAN_SONGS);
    const ui_page page = ui_page_at(line.count, (uint32_t)most, exams->now_us);
    const float step = (place.width + cells->step_x) / (float)page.count;
    for (uint32_t i = 0; i < page.count; i++) {
        draw_song_cell(ctx, exams, &line.exams[page.first + i],
                       (span){place.left + (float)i * step, step - cells->step_x}, told);
    }
}

/* `fresh` falls from 1 as the stamp lands. */
static void draw_stamp(bachi_ctx *ctx, taiko_standing standing, float x, float fresh) {
    ui_picture(ctx, "exam_stamp", UI_POSE(.x = x, .picture = "exam_open"));
    if (standing != TAIKO_STANDING_OPEN) {
        const ui_name picture = ui_format("exam_%s", taiko_standing_name(standing).text);
        ui_picture(ctx, "exam_stamp",
                   UI_POSE(.x = x, .picture = picture.text, .grow = 1.4F * ui_ease_in(fresh),
                           .fade = ui_part(fresh, 0.8F, 1)));
    }
}

/* Falls from 1 to 0 at `until_us`. */
static float remains(const ui_exams *exams, int64_t until_us, float length_ms) {
    return ui_progress(until_us - exams->now_us, length_ms);
}

/* `turn` is how far this row has got with being told. */
static void draw_row(bachi_ctx *ctx, const ui_exams *exams, row line, float width,
                     const struct ui_exam_motion *motion, float turn) {
    const bachi_exam *shown = shown_exam(exams, line);
    const bool live = exams->view == UI_EXAMS_LIVE;
    const taiko_standing standing =
        live ? (shown ? shown->standing : TAIKO_STANDING_OPEN) : standing_of(line);
    const float told = ui_part(turn, 0, 0.6F);
    const float fresh =
        live ? remains(exams, motion->standing_until_us, STANDING_MS) : 1 - ui_part(turn, 0.6F, 1);
    const bool failed = standing == TAIKO_STANDING_FAILED && told >= 1;
    const float left = -width / 2;
    ui_picture(ctx, failed ? "exam_row_failed" : "exam_row", UI_POSE(.width = width));
    ui_text(ctx, "exam_name", name_of(ctx, shown ? shown : line.exams), 0, UI_POSE(.x = left));
    ui_text(ctx, "exam_note", note_of(ctx, exams, line, shown).text, 0, UI_POSE(.x = left));

    const bachi_element *room =
        part(ctx, exams->view == UI_EXAMS_LIMITS ? "exam_limits_room" : "exam_meter_room");
    const span place = {left + room->x, width - room->x - room->step_x};
    if (shown && exams->view == UI_EXAMS_LIMITS) {
        draw_whole_limits(ctx, shown, place);
    } else if (shown) {
        draw_whole_meter(ctx, shown, place, told, remains(exams, motion->value_until_us, VALUE_MS));
    } else if (!live) {
        draw_song_cells(ctx, exams, line, place, told);
    }
    if (exams->view != UI_EXAMS_LIMITS) {
        draw_stamp(ctx, standing, -left, fresh);
    }
}

static float row_scale(bachi_ctx *ctx, const char *element, uint32_t rows) {
    const float wanted = part(ctx, "exam_rows")->step_y * (float)rows;
    return wanted > 0 ? ui_clamp(part(ctx, element)->height / wanted, 0.1F, 1) : 1;
}

uint32_t ui_exams_rows(const ui_exams *exams) {
    return rows_of(exams).count;
}

float ui_exams_height(bachi_ctx *ctx, const char *element, const ui_exams *exams) {
    const uint32_t rows = ui_exams_rows(exams);
    return (float)rows * part(ctx, "exam_rows")->step_y * row_scale(ctx, element, rows);
}

void ui_exams_draw(bachi_ctx *ctx, const char *element, const ui_exams *exams,
                   const ui_pose *pose) {
    static const ui_exams_motion still;
    const ui_exams_motion *motion = exams->motion ? exams->motion : &still;
    const row_list list = rows_of(exams);
    const float scale = row_scale(ctx, element, list.count);
    const float height = ui_exams_height(ctx, element, exams);
    const float top = -height * (part(ctx, element)->anchor.y + 1) / 2;
    ui_push(ctx, element, pose);
    if (exams->view == UI_EXAMS_LIVE && list.count > 0) {
        const float margin = part(ctx, "exam_board")->step_x;
        ui_picture(ctx, "exam_board",
                   UI_POSE(.y = top + height / 2, .width = part(ctx, element)->width + 2 * margin,
                           .height = height + 2 * margin));
    }
    bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .y = top,
                                            .grow_x = scale - 1, .grow_y = scale - 1});
    for (uint32_t i = 0; i < list.count; i++) {
        const float turn = (1 - exams->untold) * (float)list.count - (float)i;
        ui_push(ctx, "exam_rows", UI_POSE(.step = (float)i + 0.5F));
        draw_row(ctx, exams, list.rows[i], part(ctx, element)->width / scale, &motion->rows[i],
                 turn);
        ui_pop(ctx);
    }
    ui_pop(ctx);
    ui_pop(ctx);
}

void ui_exams_follow(ui_exams_motion *motion, const ui_exams *exams) {
    const row_list list = rows_of(exams);
    for (uint32_t i = 0; i < list.count; i++) {
        const bachi_exam *exam = exam_in(list.rows[i], exams->song);
        struct ui_exam_motion *seen = &motion->rows[i];
        if (exam && floor(exam->value) != seen->value) {
            seen->value = floor(exam->value);
            seen->value_until_us = exams->now_us + INT64_C(1000) * VALUE_MS;
        }
        if (exam && exam->standing != seen->standing) {
            seen->standing = exam->standing;
            seen->standing_until_us = exams->now_us + INT64_C(1000) * STANDING_MS;
        }
    }
}

void ui_prepare_exams(bachi_ctx *ctx, const ui_exams *exams) {
    ui_prepare_labels(ctx, UI_NAMES("exam_gold_caption", "exam_cell_unplayed"));
    ui_prepare_counters(ctx, UI_NAMES("exam_value", "exam_cell_value", "exam_cell_song",
                                      "exam_cell_pass", "exam_cell_gold"));
    const row_list list = rows_of(exams);
    for (uint32_t i = 0; i < list.count; i++) {
        const row line = list.rows[i];
        const bachi_exam *shown = shown_exam(exams, line);
        ui_prepare_text(ctx, "exam_name", name_of(ctx, line.exams));
        ui_prepare_text(ctx, "exam_note", note_of(ctx, exams, line, shown).text);
        if (shown) {
            ui_prepare_text(ctx, "exam_gold_limit", condition(ctx, shown, shown->gold).text);
        }
    }
}

void ui_report_exams(bachi_ctx *ctx, const ui_exams *exams) {
    bachi.report->begin_list(ctx, "exams");
    for (uint32_t i = 0; i < exams->count; i++) {
        const bachi_exam *exam = &exams->list[i];
        bachi.report->begin_object(ctx, NULL);
        bachi.report->text(ctx, "type", taiko_exam_name(exam->type).text);
        bachi.report->text(ctx, "condition", condition(ctx, exam, exam->pass).text);
        bachi.report->number(ctx, "song", exam->song);
        bachi.report->number(ctx, "value", exam->value);
        bachi.report->text(ctx, "standing", taiko_standing_name(exam->standing).text);
        bachi.report->end(ctx);
    }
    bachi.report->end(ctx);
}

ui_page ui_page_at(uint32_t total, uint32_t most, int64_t now_us) {
    if (total <= most || most == 0) {
        return (ui_page){0, total};
    }
    const uint32_t pages = (total + most - 1) / most;
    const uint32_t page = (uint32_t)((uint64_t)now_us / PAGE_US % pages);
    const uint32_t first = total * page / pages;
    return (ui_page){first, total * (page + 1) / pages - first};
}

void ui_page_draw(bachi_ctx *ctx, const char *element, ui_page page, uint32_t total) {
    if (page.count < total) {
        const ui_name text =
            ui_format("%u-%u / %u", page.first + 1, page.first + page.count, total);
        ui_text(ctx, element, text.text, BACHI_TEXT_COUNTER, NULL);
    }
}

void ui_dan_title(bachi_ctx *ctx, const char *element, const char *title) {
    enum { LINE_BYTES = 16, TWO_LINES_BYTES = 32 };
    const size_t length = strlen(title);
    if (length > LINE_BYTES && length <= TWO_LINES_BYTES) {
        ui_text(ctx, ui_format("%s_long", element).text, title, BACHI_TEXT_WRAP, NULL);
    } else {
        ui_text(ctx, element, title, 0, NULL);
    }
}
