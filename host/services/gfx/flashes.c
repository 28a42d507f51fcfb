#include "services/gfx/flashes.h"

#include <glib.h>

/* Brightness is judged over this many cells to each side, about a twelfth of the picture. */
enum { REACH = 3 };

/* What that area's mean may stray from its recent value. A run of notes stays inside it. */
#define TOLERANCE 0.03F
#define FRESH_S 0.5F
#define HELD_S 0.7F
/* The time constants with which the recent colour follows the picture. */
#define CALM_FOLLOW_S 0.1F
#define HELD_FOLLOW_S 2.0F
/* After such a gap, two frames are no longer seen as one movement. */
#define MAX_GAP_S 0.5F

typedef float plane[FLASH_ROWS][FLASH_COLUMNS];

/* Red counts for more than it shines, as red flashes are the worst. */
static float brightness(const float *colour) {
    return 0.4F * colour[0] + 0.5F * colour[1] + 0.1F * colour[2];
}

static float mean_around(plane values, int row, int column) {
    int top = MAX(row - REACH, 0), bottom = MIN(row + REACH, FLASH_ROWS - 1);
    int left = MAX(column - REACH, 0), right = MIN(column + REACH, FLASH_COLUMNS - 1);
    float sum = 0;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            sum += values[y][x];
    return sum / (float)((bottom - top + 1) * (right - left + 1));
}

static void follow_swing(struct flash_swing *swing, float change, float elapsed_s) {
    swing->fresh_s = fmaxf(swing->fresh_s - elapsed_s, 0);
    swing->held_s = fmaxf(swing->held_s - elapsed_s, 0);
    if (fabsf(change) <= TOLERANCE)
        return;
    if (change * swing->direction < 0 && swing->fresh_s > 0)
        swing->held_s = HELD_S;
    swing->direction = glm_signf(change);
    swing->fresh_s = FRESH_S;
}

/* Darkens by covering, which keeps the detail, and adds the light that is then missing. */
static void find_veil(const float *colour, const float *wanted, vec4 veil) {
    float kept = 1;
    for (int i = 0; i < 3; i++)
        kept = wanted[i] < kept * colour[i] ? wanted[i] / colour[i] : kept;
    for (int i = 0; i < 3; i++)
        veil[i] = wanted[i] - kept * colour[i];
    veil[3] = 1 - kept;
}

bool flashes_even_out(flash_memory *memory, const flash_grid *frame, float elapsed_s,
                      flash_grid *veil) {
    if (!memory->has_frame || elapsed_s > MAX_GAP_S)
        *memory = (flash_memory){.has_frame = true, .recent = *frame};
    plane changes;
    for (int row = 0; row < FLASH_ROWS; row++)
        for (int column = 0; column < FLASH_COLUMNS; column++)
            changes[row][column] = brightness(frame->cells[row][column]) -
                                   brightness(memory->recent.cells[row][column]);
    bool is_needed = false;
    for (int row = 0; row < FLASH_ROWS; row++)
        for (int column = 0; column < FLASH_COLUMNS; column++) {
            float *colour = (float *)frame->cells[row][column];
            float *recent = memory->recent.cells[row][column];
            struct flash_swing *swing = &memory->swings[row][column];
            float change = mean_around(changes, row, column);
            follow_swing(swing, change, elapsed_s);
            float follow_s = swing->held_s > 0 ? HELD_FOLLOW_S : CALM_FOLLOW_S;
            glm_vec4_lerp(recent, colour, 1 - expf(-elapsed_s / follow_s), recent);
            vec4 wanted;
            glm_vec4_lerp(colour, recent, 1 - TOLERANCE / fmaxf(fabsf(change), TOLERANCE), wanted);
            find_veil(colour, wanted, veil->cells[row][column]);
            is_needed |= fabsf(change) > TOLERANCE;
        }
    return is_needed;
}
