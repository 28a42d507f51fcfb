/* The clock behind bachi_frame.ambient_us. Times are on the visit's own clock. The result depends
 * only on when it was stirred, so it is the same at any frame rate. */
#ifndef HOST_AMBIENT_H
#define HOST_AMBIENT_H

#include <stdint.h>

/* Zero it to begin. */
typedef struct ambient_clock {
    int64_t stirred_us;
    int64_t lag_us;     /* behind the visit's clock, when it was stirred */
    int64_t make_up_us; /* the part of that lag which it is to lose */
} ambient_clock;

int64_t ambient_time(const ambient_clock *clock, int64_t time_us);
/* Sets it going again. It then works its lag round to whole beats at `tempo` to the minute, so that
 * what dances is back in step with the music. A `tempo` of 0 is none. */
void ambient_stir(ambient_clock *clock, int64_t time_us, double tempo);

#endif
