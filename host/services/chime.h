/* Sounds for the host's own news, such as a drum that is plugged in. */
#ifndef HOST_CHIME_H
#define HOST_CHIME_H

/* Asks for a sound of the skin's common/, in place of any that has not yet played. `sound` must be
 * a literal. Any thread. */
void chime_ask(const char *sound);

/* The sound that was asked for since the last call, or NULL. */
const char *chime_take(void);

#endif
