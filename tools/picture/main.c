/* chart-picture FILE COURSE SIDE OUT.png: the drawing half of bachi-chart picture. SIDE is the
 * number of a taiko_side. */
#include "../tool.h"
#include "page.h"
#include "png_stream.h"

#include <stdlib.h>
#include <sys/stat.h>

static void begin_band(pen *pen, int height) {
    cairo_surface_t *band = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH, height);
    pen->cairo = cairo_create(band);
    cairo_surface_destroy(band);
    pen_box(pen, 0, 0, PICTURE_WIDTH, height, NIGHT);
}

static void end_band(pen *pen, png_stream *stream) {
    png_stream_add(stream, cairo_get_target(pen->cairo));
    g_clear_pointer(&pen->cairo, cairo_destroy);
}

static GByteArray *paint(page *page, const taiko_song *song, const char *file_name) {
    pen pen = pen_create();
    note_stamps stamps = notes_create_stamps();
    const taiko_course *course = page->sheet->course;
    int height = HEADING_HEIGHT + totals_height(page) + FOOTING_HEIGHT;
    for (page_row *row = page->rows; row < page->rows + page->row_count; row++) {
        for (taiko_route route = row->top_route; route < TAIKO_ROUTE_COUNT; route++)
            labels_place(&pen, page, row, route);
        height += row_height(row);
    }

    png_stream stream = png_stream_begin(PICTURE_WIDTH, height);
    begin_band(&pen, HEADING_HEIGHT);
    heading_draw(&pen, song, course->body, file_name);
    end_band(&pen, &stream);
    begin_band(&pen, totals_height(page));
    totals_draw(&pen, page);
    end_band(&pen, &stream);
    for (const page_row *row = page->rows; row < page->rows + page->row_count; row++) {
        begin_band(&pen, row_height(row));
        row_draw(&pen, &stamps, page, row);
        end_band(&pen, &stream);
    }
    begin_band(&pen, FOOTING_HEIGHT);
    footing_draw(&pen, &stamps, course);
    end_band(&pen, &stream);
    notes_free_stamps(&stamps);
    pen_free(&pen);
    return png_stream_end(&stream);
}

static tool_status cannot_write(const char *path, const char *reason) {
    taiko_error error;
    g_snprintf(error.text, sizeof error.text, "cannot write the picture: %s", reason);
    return tool_bad_input(path, &error);
}

/* Why the output must be left alone, or NULL. */
static const char *objection_to(const char *output_path, const char *chart_path) {
    struct stat output;
    struct stat chart;
    if (stat(output_path, &output) != 0)
        return NULL;
    if (stat(chart_path, &chart) == 0 && chart.st_dev == output.st_dev &&
        chart.st_ino == output.st_ino)
        return "this is the chart itself; give -o another name";
    return S_ISREG(output.st_mode) ? NULL : "this is not an ordinary file";
}

/* Replaces the file by rename, and so a link's target rather than the link. */
static tool_status save(const char *path, const GByteArray *png) {
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(target ? target : path, (const char *)png->data, png->len, &error))
        return cannot_write(path, error->message);
    return TOOL_DONE;
}

static const taiko_body *choose_body(const taiko_song *song, const char *course_name,
                                     taiko_side side, taiko_error *error) {
    taiko_difficulty difficulty;
    const taiko_body *body = taiko_difficulty_parse(course_name, &difficulty)
                                 ? taiko_song_body(song, difficulty, side)
                                 : NULL;
    return body ? body : taiko_song_named_body(song, course_name, error);
}

static tool_status draw(taiko_arena arena, const char *chart_path, const char *course_name,
                        taiko_side side, const char *output_path) {
    const char *objection = objection_to(output_path, chart_path);
    if (objection)
        return cannot_write(output_path, objection);
    taiko_error error;
    const taiko_song *song = tool_read_song(arena, chart_path, &error);
    const taiko_body *body = song ? choose_body(song, course_name, side, &error) : NULL;
    page *page = body ? page_create(arena, body, &error) : NULL;
    if (!page)
        return tool_bad_input(chart_path, &error);
    g_autofree char *file_name = tool_file_stem(chart_path);
    g_autoptr(GByteArray) png = paint(page, song, file_name);
    page_free(page);
    return save(output_path, png);
}

int main(int argc, char **argv) {
    if (argc != 5)
        return tool_wrong_usage("run bachi-chart picture, not this program");
    taiko_heap heap = {0};
    const taiko_side side = strtoul(argv[3], NULL, 10);
    tool_status status = draw(taiko_heap_arena(&heap), argv[1], argv[2], side, argv[4]);
    taiko_heap_free(&heap);
    return (int)status;
}
