#include "dev/stats.h"

#include "dev/reload.h"
#include "screens/visit.h"
#include "services/audio/audio.h"
#include "services/gfx/atlas.h"
#include "services/gfx/renderer.h"
#include "services/gfx/service.h"
#include "services/scenes/scenes.h"
#include "services/text/lettering.h"

#include <stdlib.h>
#include <string.h>

static float frame_ms[STATS_FRAMES], own_ms[STATS_FRAMES];
static uint64_t frames;

void stats_add_frame(int64_t took_us, int64_t own_us) {
    own_ms[frames % STATS_FRAMES] = (float)own_us / 1000;
    frame_ms[frames++ % STATS_FRAMES] = (float)took_us / 1000;
}

float stats_frame_ms(int age) {
    return frame_ms[(frames + STATS_FRAMES - 1 - age) % STATS_FRAMES];
}

static int compare(const void *first, const void *second) {
    float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

json_t *stats_report(void) {
    size_t count = CLAMP(frames, 1, STATS_FRAMES);
    float sorted[STATS_FRAMES];
    memcpy(sorted, frame_ms, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, compare);
    float worst_own_ms = 0;
    int late_frames = 0;
    for (size_t i = 0; i < count; i++) {
        worst_own_ms = MAX(worst_own_ms, own_ms[i]);
        late_frames += frame_ms[i] > 1000.0F / 60;
    }
    return json_pack(
        "{s:f, s:i, s:f, s:I, s:f, s:f, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:I, s:i}",
        "worst_own_ms", worst_own_ms, "late_frames", late_frames, "load_ms",
        (double)visit_latest_load_us() / 1000, "frames", (json_int_t)frames, "median_frame_ms",
        sorted[count / 2], "worst_frame_ms", sorted[count - 1], "draw_calls", renderer_draw_calls(),
        "textures", atlas_page_count(), "pictures", atlas_region_count(), "sounds",
        audio_sound_count(), "underruns", audio_device().underruns, "buffer_frames",
        audio_device().buffer_frames, "lua_kb", (int)(scenes_memory() >> 10), "reloads",
        reload_latest()->count, "blank_sprites", (json_int_t)gfx_blank_sprites(), "missing_glyphs",
        lettering_missing_glyphs());
}
