/* Which course an .osu file is, and how many stars it has. */
#include "osu.h"

#include <math.h>

enum { LONGEST_COUNTED_REST_US = 2000000 };

/* The first that a name holds wins: "Inner Oni" is not Oni, and "Easy Oni" is not Easy. */
static const struct {
    char word[16];
    taiko_difficulty difficulty;
} names[] = {
    {"kantan", TAIKO_EASY},   {"futsuu", TAIKO_NORMAL},   {"futsu", TAIKO_NORMAL},
    {"muzu", TAIKO_HARD},     {"muzukashii", TAIKO_HARD}, {"inner", TAIKO_URA},
    {"ura", TAIKO_URA},       {"hell oni", TAIKO_URA},    {"oni", TAIKO_ONI},
    {"easy", TAIKO_EASY},     {"normal", TAIKO_NORMAL},   {"hard", TAIKO_HARD},
    {"かんたん", TAIKO_EASY}, {"ふつう", TAIKO_NORMAL},   {"むずかしい", TAIKO_HARD},
    {"裏", TAIKO_URA},        {"おに", TAIKO_ONI},
};

static const struct {
    float densest; /* that a chart with no usual name has on this course */
    float stars_per_density;
    int32_t most_stars;
} scales[] = {
    {1.7F, 2.2F, 5}, {2.9F, 1.8F, 7}, {4.2F, 1.5F, 8}, {INFINITY, 1.4F, 10}, {INFINITY, 1.4F, 10}};

int32_t taiko_osu_stars(float density, taiko_difficulty difficulty) {
    const float stars = roundf(density * scales[difficulty].stars_per_density);
    return (int32_t)fminf(fmaxf(stars, 1), (float)scales[difficulty].most_stars);
}

/* As a whole word, and not as the guest's name in "Ura's Oni". */
static bool holds_word(tja_text text, const char *word) {
    const size_t size = strlen(word);
    for (const char *at = text.at; size <= (size_t)(text.end - at); at++) {
        size_t same = 0;
        while (same < size && tja_upper(at[same]) == tja_upper(word[same]))
            same++;
        if (same == size && (at == text.at || !tja_is_letter(at[-1])) && !tja_is_letter(at[size]) &&
            !(at[size] == '\'' && at[size + 1] == 's'))
            return true;
    }
    return false;
}

static float density_of(const taiko_list *list) {
    const osu_object *objects = list->items;
    int64_t busy_us = LONGEST_COUNTED_REST_US;
    for (uint32_t i = 1; i < list->count; i++)
        busy_us += taiko_min(objects[i].time_us - objects[i - 1].time_us, LONGEST_COUNTED_REST_US);
    return (float)(1e6 * list->count / (double)busy_us);
}

void osu_rate(osu_map *map, tja_text version, taiko_body *body) {
    taiko_osu *summary = &map->summary;
    summary->density = density_of(&map->objects);
    body->difficulty = TAIKO_EASY;
    while (summary->density > scales[body->difficulty].densest)
        body->difficulty++;
    for (size_t i = 0; i < COUNT_OF(names) && !summary->is_named; i++) {
        summary->is_named = holds_word(version, names[i].word);
        if (summary->is_named)
            body->difficulty = names[i].difficulty;
    }
    body->headers.level = taiko_osu_stars(summary->density, body->difficulty);
}
