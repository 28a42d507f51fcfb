/* A Tower course is played on lives. Each BAD costs one, and the play finishes, with no crown, when
 * none is left. Its floors are its measures, as far as the last note. */
#ifndef BACHI_TAIKO_TOWER_H
#define BACHI_TAIKO_TOWER_H

#include <bachi/taiko/play.h>

/* All zero for a play that has no lives. */
typedef struct taiko_tower {
    uint32_t lives, full_lives;
    uint32_t floor, floors; /* `floor` is from 1, and stays where the last life was lost */
} taiko_tower;

taiko_tower taiko_play_tower(const taiko_play *play);

static inline bool taiko_tower_is_lost(taiko_tower tower) {
    return tower.full_lives && !tower.lives;
}

#endif
